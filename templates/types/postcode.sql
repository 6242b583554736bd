{# A postcode of any country. One that is the start of another, as a ZIP is of its ZIP+4, nearly agrees. #}
{% set confirms, contradicts = 0, 0 %}
{% set telling, like = 3, "code" %}
{% set expected = "postcodes" %}
{% set nested = true %}
{% set placeholders = "^(0+|9{5,}|X+|ZZ99.*)$" %}

{# Without the mark of a country, as in D-10115. #}
{% macro domestic(folded) %}{{ db.substitute(folded, "^([A-Z]{1,2} |〒 ?)([0-9 ]{4,8})$", "\\2") }}{% endmacro %}

{% macro clean(raw, folded, column, year) %}REPLACE({{ domestic(folded) }}, ' ', ''){% endmacro %}

{% macro comparisons(attribute) %}prefix:4+starts prefix:5 levenshtein:1 prefix:3 prefix:2{% endmacro %}
