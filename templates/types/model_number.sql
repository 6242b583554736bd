{# What tells things of one series apart, found within a title: the 6702B of "Cordless phone KX-TG6702B, 58 GHz".
   The letters before it are left to the title, since they are spaced and dropped in many ways. #}
{% set confirms, contradicts = 0, 0 %}
{% set telling, like = 2, "code" %}
{% set expected = "titles" %}
{% set sparse = true %}

{# A number that follows letters, or else the first of three digits or more, or else of two, or else a digit that ends the text. #}
{% macro clean(raw, folded, column, year) -%}
{% set joined %}UPPER(REPLACE(REPLACE({{ raw }}, '-', ''), '/', '')){% endset %}
COALESCE({% for start in ("[A-Z]+([0-9]{2}", "([0-9]{3}", "([0-9]{2}", "([0-9]$") %}{{ ", " if not loop.first }}{{ db.extract(joined, "(^|[^A-Z0-9])" ~ start ~ "[A-Z0-9]*)", 2) }}{% endfor %})
{%- endmacro %}

{% macro comparisons(attribute) %}
starts levenshtein:1
{% endmacro %}
