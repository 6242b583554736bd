{# A date without its year. #}
{% set types = ["date"] %}
{% set offered = {"date": [none]} %}
{% macro key(value, number) %}NULLIF(SUBSTR({{ value }}, 6, 5), '00-00'){% endmacro %}
