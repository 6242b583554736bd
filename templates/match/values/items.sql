{% from "match/values/_rarity.sql" import rarity %}
-- The items of each value under {{ key.attribute }}.{{ key }}, each with a number and its rarity.
WITH every_item AS (
    {{ key.macros.items(values, key.number) | indent }}
)
SELECT i.code, CAST(DENSE_RANK() OVER (ORDER BY i.item) AS {{ types.int }}) AS key_code, i.item,
    CAST(SUM(v.records) OVER (PARTITION BY i.item) AS {{ types.big }}) AS records,
    {{ rarity("SUM(v.records) OVER (PARTITION BY i.item)") }} AS rarity,
    CAST(COUNT(*) OVER (PARTITION BY i.code) AS {{ types.int }}) AS items
FROM (SELECT DISTINCT code, item FROM every_item WHERE item IS NOT NULL) i
JOIN {{ values }} v ON v.code = i.code
CROSS JOIN (SELECT CAST(SUM(records) AS {{ types.real }}) AS total FROM {{ values }}) everyone
