{# A value only if no two records contradict each other. #}
{% import "fusion/_choose.sql" as choose %}

{% macro fuse(register, fusion, held) %}
WITH compared AS (
    SELECT h.*, 0{% for name in fusion.attributes %} + CASE WHEN MIN(c_{{ name }}) OVER (PARTITION BY entity) < MAX(c_{{ name }}) OVER (PARTITION BY entity) THEN 1 ELSE 0 END{% endfor %} AS conflicts
    FROM {{ held }} h
)
{% call choose.first_by(fusion) %}compared WHERE conflicts = 0{% endcall %}
{% endmacro %}
