{# Two lists have a value in common.

   A measure that reads "pairs" is worked out once, for all values. `pairs` names the template that selects
   their left_code and right_code from `values`. #}
{% set reads, pairs = "pairs", "measures/_sharing.sql" %}
{% macro value(one, other, table, number) %}{{ table }}.left_code{% endmacro %}
{% macro test(value, number) %}{{ value }} IS NOT NULL{% endmacro %}
