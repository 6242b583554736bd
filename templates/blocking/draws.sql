-- How large the samples are from which the passes are learned: each takes the draws below these, of 1,000,000.
{# A sample grows with its table, between bounds: larger tables need finer estimates. #}
{% macro draws(count, one_in, fewest, most) -%}
LEAST(1 + FLOOR(CAST(LEAST(GREATEST({{ db.div(count, one_in) }}, {{ fewest }}), {{ most }}) AS {{ types.real }}) * 1000000 / GREATEST({{ count }}, 1)), 1000000)
{%- endmacro %}
WITH sizes AS (
    SELECT (SELECT COUNT(*) FROM {{ examples }}) AS links,
{% for side in pair.sides %}
        (SELECT COUNT(*) FROM {{ side.records }}{% if side.flag %} WHERE {{ side.flag }} = 1{% endif %}){% if side in leaving %} - (SELECT COUNT(*) FROM {{ tmp(pair.name, "known") }}){% endif %} AS {{ side.name }}_records,
{% endfor %}
    FROM {{ db.one_row }}
)
SELECT
{% for side in pair.sides %}
    {{ draws(side.name ~ "_records", 200, 10000, 40000) }} AS {{ side.name }}_draws,
{% endfor %}
    {{ draws("links", 60, 25000, 80000) }} AS link_draws
FROM sizes
