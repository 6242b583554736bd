{% from "register/_codes.sql" import code, last_codes %}
-- The given values, each with its code. A new one takes the next that is free.
WITH given AS (SELECT DISTINCT attribute, val FROM {{ own("asked") }} WHERE attribute IN ({{ member.source.attributes | listed("'", "'") }}) AND val IS NOT NULL),
known AS (SELECT v.* FROM {{ stored("values") }} v JOIN given g ON g.val = v.val AND g.attribute = v.attribute),
{{ last_codes(stored("values")) }}
SELECT g.attribute, g.val, {{ code("k.code", "g.attribute", "g.val") }} AS code,
    CASE WHEN k.code IS NULL THEN 1 ELSE 0 END AS is_new
FROM given g LEFT JOIN known k ON k.attribute = g.attribute AND k.val = g.val LEFT JOIN last_codes c ON c.attribute = g.attribute
