{# A square of a grid whose lines are about so many metres apart. A degree of latitude is 111,195 metres. #}
{% from "types/coordinates.sql" import degrees %}
{% set types, example = ["coordinates"], 1000 %}
{% set offered = {"coordinates": [300, 3000]} %}
{% macro key(value, number) -%}
{% for place in (1, 2) %}
CAST(CAST(FLOOR({{ degrees(value, place) }} * 111195 / {{ number }}) AS {{ db.types.int }}) AS {{ db.types.label }}){{ " ||" if loop.first }}
{% if loop.first %}CASE WHEN {{ value }} IS NOT NULL THEN ' ' END ||{% endif %}
{% endfor %}
{%- endmacro %}
