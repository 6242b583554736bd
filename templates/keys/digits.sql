{# The first number in a text, such as that of a house. #}
{% set offered = {"address": [none]} %}
{% macro key(value, number) %}{{ db.extract(value, "[0-9]+", 0) }}{% endmacro %}
