{% from "match/values/_rarity.sql" import rarity %}
-- The items of each value under {{ key.attribute }}.{{ key }}, each with a number and its rarity.
WITH held AS (
    SELECT DISTINCT code, {{ db.stored("item") }} AS item FROM (
        {{ key.macros.items(origin, key.number) | indent(8) }}
    ) every_item WHERE item IS NOT NULL
),
counted AS (SELECT item, SUM(records) AS records FROM held JOIN {{ values }} v ON v.code = held.code GROUP BY item),
{% set records = "COALESCE(h.records, c.records)" if holders else "c.records" %}
vocabulary AS (
    SELECT c.item, CAST(ROW_NUMBER() OVER (ORDER BY c.item) AS {{ types.int }}) AS key_code,
        CAST({{ records }} AS {{ types.big }}) AS records, {{ rarity(records) }} AS rarity
    FROM counted c CROSS JOIN (SELECT CAST(SUM(records) AS {{ types.real }}) AS total FROM {{ values }}) everyone
{% if holders %}
    LEFT JOIN {{ holders }} h ON h.term = '{{ key.column }}' AND h.item = c.item
{% endif %}
),
sizes AS (SELECT code, CAST(COUNT(*) AS {{ types.int }}) AS items FROM held GROUP BY code)
SELECT held.code, key_code, held.item, records, rarity, items
FROM held JOIN vocabulary ON vocabulary.item = held.item JOIN sizes ON sizes.code = held.code
