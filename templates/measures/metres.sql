{# Two points are at most this far apart. The earth is taken as flat between them, which is within 0.1%
   up to 100 km, away from the poles. A unit of the stored number is 1.11195 metres. #}
{% set reads, types, example = "number", ["coordinates"], 100.0 %}
{% macro value(one, other, items, number) -%}
SQRT(POWER(FLOOR({{ one }} / 100000000) - FLOOR({{ other }} / 100000000), 2)
    + POWER((18000000 - ABS(18000000 - ABS(MOD({{ one }}, 100000000) - MOD({{ other }}, 100000000))))
        * SIN(({{ one }} + {{ other }}) * {{ db.real(8.726646259971648e-16) }}), 2))
{%- endmacro %}
{% macro test(value, number) %}{{ value }} <= {{ db.real((number / 1.11195) | round(4)) }}{% endmacro %}
