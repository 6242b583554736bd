{# The value that most records hold. A tie goes to the better ranked source. #}
{% import "fusion/_choose.sql" as choose %}

{% macro fuse(register, fusion, held) %}
WITH counted AS (SELECT h.*, COUNT(*) OVER (PARTITION BY entity, {{ fusion.attributes | listed("c_") }}) AS votes FROM {{ held }} h)
{% call choose.first_by(fusion, ["votes DESC"]) %}counted{% endcall %}
{% endmacro %}
