{# One of two dates is 1 January, which clerks write when they know only the year, or is only a year. #}
{% set reads, types = "number", ["date"] %}
{% macro value(one, other, items, number) %}LEAST(MOD({{ one }}, 10000), MOD({{ other }}, 10000)){% endmacro %}
{% macro test(value, number) %}{{ value }} IN (0, 101){% endmacro %}
