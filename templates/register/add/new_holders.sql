-- The new values can be searched for.
SELECT attribute, val, code, 1 FROM {{ own("values") }} v
WHERE attribute IN ({{ register.pair.compared | listed("'", "'") }}) AND NOT EXISTS (SELECT 1 FROM {{ stored("holders") }} h WHERE h.term = v.attribute AND h.code = v.code)
