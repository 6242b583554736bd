-- Keep the codes of the new values.
SELECT attribute, code, val FROM {{ own("values") }} WHERE is_new = 1
