{# An address without its numbers. #}
{% set types = ["text"] %}
{% set offered = {"address": [none]} %}
{% macro key(value, number) %}{{ db.substitute(value, "[0-9]+[A-Z]?( |$)| ", "") }}{% endmacro %}
