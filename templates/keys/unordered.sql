{# A date with its day and month in either order. #}
{% set types = ["date"] %}
{% set offered = {"date": [none]} %}
{% macro key(value, number) -%}
{% set parts %}SUBSTR({{ value }}, 6, 2), SUBSTR({{ value }}, 9, 2){% endset %}
SUBSTR({{ value }}, 1, 4) || LEAST({{ parts }}) || GREATEST({{ parts }})
{%- endmacro %}
