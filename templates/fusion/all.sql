{# Every different value, by rank, with " | " between; the source column lists the best source of each.
   A list that has more values than twice the sources ends in "...", and register_records has the rest. #}
{% from "register/_sources.sql" import name_of %}
{% set computes = true %}

{% macro fuse(register, fusion, held) %}
{% set most = 2 * fusion.members | length %}
WITH copies AS (SELECT h.*, ROW_NUMBER() OVER (PARTITION BY entity, c_{{ fusion.name }} ORDER BY place, rn) AS copy_no FROM {{ held }} h),
listed AS (
    SELECT entity, v.val, {{ name_of(register, "src") }} AS origin, ROW_NUMBER() OVER (PARTITION BY entity ORDER BY place, rn) AS turn
    FROM copies JOIN {{ tmp("values", fusion.name) }} v ON v.code = c_{{ fusion.name }} WHERE copy_no = 1
)
SELECT entity,
{% for column in ("val", "origin") %}
{% set listing %}
MAX(CASE turn WHEN 1 THEN {{ column }} END){% for turn in range(2, most + 1) %} || COALESCE(MAX(CASE turn WHEN {{ turn }} THEN ' | ' || {{ column }} END), ''){% endfor +%}
    || CASE WHEN MAX(turn) > {{ most }} THEN ' | ...' ELSE '' END
{%- endset %}
    {{ db.stored(listing) | indent }} AS {{ column }},
{% endfor %}
FROM listed GROUP BY entity
{% endmacro %}
