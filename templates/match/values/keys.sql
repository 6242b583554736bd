-- The key {{ key.attribute }}.{{ key }} of each value, as a number.
WITH keyed AS (SELECT code, {{ key.macros.key("val", key.number) | indent }} AS key_text FROM {{ values }})
SELECT code, CASE WHEN code > 0 AND key_text IS NOT NULL THEN MIN(NULLIF(code, 0)) OVER (PARTITION BY key_text) END AS key_code
FROM keyed
