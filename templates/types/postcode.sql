{# A postcode of any country. One that is the start of another, as a ZIP is of its ZIP+4, nearly agrees. #}
{% set confirms, contradicts = 0, 0 %}
{% set telling, like = 3, "code" %}
{% set expected = "postcodes" %}
{% set nested = true %}
{% set placeholders = "^(0+|9{5,}|X+|ZZ99.*)$" %}

{% macro clean(raw, folded, column, year) %}REPLACE({{ folded }}, ' ', ''){% endmacro %}

{% macro comparisons(attribute) %}prefix:4+starts prefix:5 levenshtein:1 prefix:3 prefix:2{% endmacro %}
