{# Each run of so many characters. A shorter value is its own only one. #}
{% set example = 4 %}
{% set standard, parameterised = [2, 4, 6], [3, 5, 8, 10] %}
{% macro items(values, number) -%}
{% set starts %}GREATEST(LENGTH(v.val) - {{ number - 1 }}, 1){% endset %}
SELECT v.code, SUBSTR(v.val, p.pos, {{ number }}) AS item
FROM {{ values }} v {{ db.each(starts, "p") }}
{%- endmacro %}
