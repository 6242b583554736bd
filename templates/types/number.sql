{# A quantity, stored as plain decimal text so that 7, 07 and 7.0 are one value. #}
{% set confirms, contradicts = 0, 0 %}
{% set telling = 1 %}
{% set expected = "numbers" %}

{% set shapes = {".": "^[-+]?([0-9][0-9 ]{0,29}([.][0-9]{0,30})?|[.][0-9]{1,30})$",
    ",": "^[-+]?([0-9][0-9 ]{0,29}(,[0-9]{0,30})?|,[0-9]{1,30})$"} %}

{% macro arrange(raw, folded, column, year) -%}
CASE WHEN {{ db.matches(raw, shapes[column.decimal]) }} THEN REPLACE(REPLACE({{ raw }}, ' ', ''), ',', '.') END
{%- endmacro %}

{% macro clean(raw, folded, column, year) -%}
CASE WHEN {{ folded }} IS NOT NULL THEN CASE WHEN {{ db.matches(folded, "^-.*[1-9]") }} THEN '-' ELSE '' END
    || COALESCE({{ db.extract(folded, "^[-+]?0*([1-9][0-9]*)", 1) }}, '0')
    || COALESCE({{ db.extract(folded, "[.][0-9]*[1-9]", 0) }}, '') END
{%- endmacro %}

{% macro comparisons(attribute) %}
relative:0.01 levenshtein:1 relative:0.1
{% endmacro %}

{# Optional: the value as measures that read "number" see it. #}
{% macro as_number(value) %}{{ db.number(value) }}{% endmacro %}
