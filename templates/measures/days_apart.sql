{# Two dates are at most this many days apart, also across the end of a month or year. #}
{% set reads, types, example = "number", ["date"], 1 %}

{# Days since a 1 March, in years that begin then, so that a leap day comes last. #}
{% macro day_number(date) -%}
{% set year %}FLOOR(({{ date }} - 300) / 10000){% endset %}
(FLOOR(1461 * {{ year }} / 4) - FLOOR({{ year }} / 100) + FLOOR({{ year }} / 400)
    + FLOOR((153 * MOD(MOD(FLOOR({{ date }} / 100), 100) + 9, 12) + 2) / 5) + MOD({{ date }}, 100))
{%- endmacro %}

{% macro value(one, other, items, number) -%}
CASE WHEN MOD({{ one }}, 100) > 0 AND MOD({{ other }}, 100) > 0
    THEN ABS({{ day_number(one) }} - {{ day_number(other) }}) END
{%- endmacro %}
{% macro test(value, number) %}{{ value }} <= {{ number }}{% endmacro %}
