-- The model's levels. `typical` is the weight for a value of average rarity{{ ", or for one edit" if pair.thesis }}.
WITH model_levels AS (
{# Oracle takes under 1,000 arguments in one call. #}
{% for some in levels.entries | batch(900) %}
    {{ "UNION ALL " if not loop.first }}SELECT {% for name, (start, width) in levels.numbers.items() %}CAST(SUBSTR(entry, {{ start }}, {{ width }}) AS {{ types.real }}) AS {{ name }}, {% endfor %}SUBSTR(entry, {{ levels.text_start }}) AS item
    FROM {{ db.texts(some, "entry") }} e
{% endfor %}
),
rarities (rarity_no, rarity) AS (
    SELECT 0, {{ 10 if pair.thesis else 0 }} FROM {{ db.one_row }}
{% for attribute, column in rarities %}
    UNION ALL SELECT {{ loop.index }}, SUM(records * {{ column }}) / SUM(records) FROM {{ pair.values(attribute) }}
{% endfor %}
)
SELECT l.*, weight + slope * ROUND(rarity) / 10 AS typical FROM model_levels l JOIN rarities r ON r.rarity_no = l.rarity_no
