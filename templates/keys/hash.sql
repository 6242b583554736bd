{# The hash of a value's first key, or its second, and so on. An X stands where it has none. #}
{% set types, example = ["hashed"], 1 %}
{% set offered = {"hashed": [1, 2, 3, 4, 5, 6]} %}
{% macro key(value, number) %}NULLIF({{ db.piece(value, " ", number + 1) }}, 'X'){% endmacro %}
