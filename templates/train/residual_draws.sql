{% macro residuals(side) -%}
(SELECT COUNT(*) FROM {{ side.records }}{% if side.flag %} WHERE {{ side.flag }} = 1{% endif %}){% if side in pair.exclusive %} - (SELECT COUNT(*) FROM {{ tmp(pair.name, "known") }}){% endif %}
{%- endmacro %}
-- The smallest samples of the two sides' residuals that could hold {{ links }} links: each takes the draws below these.
WITH sizes AS (
    SELECT {% for side in pair.sides %}CAST(GREATEST({{ residuals(side) }}, 1) AS {{ types.real }}) AS {{ side.name }}_records, {% endfor +%}
    FROM {{ db.one_row }}
),
wanted AS (SELECT left_records, right_records, {{ links }} * GREATEST(left_records, right_records) AS pairs FROM sizes)
SELECT GREATEST(left_records, right_records) AS most_records,
{% for side in pair.sides %}
    FLOOR(1000000 * LEAST(GREATEST({{ fewest }}, SQRT(pairs), pairs / {{ side.other }}_records), {{ most }}) / {{ side.name }}_records) AS {{ side.name }}_draws,
{% endfor %}
FROM wanted
