{# One name is the other with its last word, or all of them, cut to initials: J, J R or JOHN R for JOHN ROBERT. #}
{% set reads, types = "text", ["name"] %}
{% macro initials(name) %}{{ db.substitute(name, "([^ ])[^ ]* ?", "\\1") }}{% endmacro %}
{% macro abbreviates(short, long) -%}
(SUBSTR({{ short }}, 2, 1) = ' ' AND REPLACE({{ short }}, ' ', '') = {{ initials(long) }})
    OR (SUBSTR(' ' || {{ short }}, LENGTH({{ short }}), 1) = ' ' AND INSTR({{ long }}, {{ short }}) = 1)
{%- endmacro %}
{% macro value(one, other, items, number) -%}
CASE WHEN SUBSTR({{ one }}, 1, 1) <> SUBSTR({{ other }}, 1, 1) THEN 0
    WHEN {{ abbreviates(one, other) }} OR {{ abbreviates(other, one) }} THEN 1 END
{%- endmacro %}
{% macro test(value, number) %}{{ value }} = 1{% endmacro %}
