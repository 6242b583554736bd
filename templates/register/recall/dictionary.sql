{% from "register/_codes.sql" import code, last_codes %}
-- A value keeps its code from year to year. Those that only earlier years hold can still be compared.
WITH {{ last_codes(stored("values")) }}
SELECT v.attribute, {{ code("s.code", "v.attribute", "v.code") }} AS code,
    v.val, v.digest, {{ sources | listed(after="_records") }},
    {{ sources | listed(after="_records", by=" + ") }} AS register_records, 0 AS register_past_records, CASE WHEN s.code IS NULL THEN 1 ELSE 0 END AS is_new
FROM {{ own("arrived_values") }} v
LEFT JOIN {{ stored("values") }} s ON s.attribute = v.attribute AND s.val = v.val
LEFT JOIN last_codes c ON c.attribute = v.attribute
UNION ALL SELECT attribute, code, val, code{% for _ in sources %}, 0{% endfor %}, 0, 1, 0 FROM {{ stored("values") }} s
WHERE NOT EXISTS (SELECT 1 FROM {{ own("arrived_values") }} v WHERE v.attribute = s.attribute AND v.val = s.val)
