-- The given values, each with its code. A new one takes the next that is free.
WITH given AS (SELECT DISTINCT attribute, val FROM {{ own("asked") }} WHERE attribute IN ({{ member.source.attributes | listed("'", "'") }}) AND val IS NOT NULL),
known AS (SELECT v.* FROM {{ stored("values") }} v JOIN given g ON g.val = v.val AND g.attribute = v.attribute),
last_codes AS (SELECT attribute, MAX(code) AS last_code FROM {{ stored("values") }} GROUP BY attribute)
SELECT g.attribute, g.val, CAST(COALESCE(k.code, COALESCE(last_code, 0) + ROW_NUMBER() OVER (PARTITION BY g.attribute, SIGN(k.code) ORDER BY g.val)) AS {{ types.int }}) AS code,
    CASE WHEN k.code IS NULL THEN 1 ELSE 0 END AS is_new
FROM given g LEFT JOIN known k ON k.attribute = g.attribute AND k.val = g.val LEFT JOIN last_codes c ON c.attribute = g.attribute
