{% from "monitor/_figures.sql" import constants %}
-- The model's levels as the report shows them. `typical` is the weight for a value of average rarity{{ ", or for one edit" if pair.thesis }}.
WITH model_levels AS (
    {{ constants(levels, {"place": "number", "item": "text", "weight": "number", "slope": "number", "rarity_no": "number"}) | indent }}
),
rarities (rarity_no, rarity) AS (
    SELECT 0, {{ 10 if pair.thesis else 0 }} FROM {{ db.one_row }}
{% for attribute, column in rarities %}
    UNION ALL SELECT {{ loop.index }}, SUM(records * {{ column }}) / SUM(records) FROM {{ pair.values(attribute) }} WHERE code > 0
{% endfor %}
)
SELECT item, place, weight, slope, weight + slope * (FLOOR(rarity + 0.5) / 10) AS typical
FROM model_levels m JOIN rarities r ON r.rarity_no = m.rarity_no
