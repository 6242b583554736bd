{# A code. With `levels` it is a hierarchy, whose prefixes of those lengths name ever smaller areas. #}
{% set confirms, contradicts = 0, 0 %}
{% set telling = 3 %}
{% set expected = "codes" %}
{% set placeholders = "^(0{7,}|9{7,}|1{8,}|X{5,}|0?1234567890?)$" %}
{# Optional: columns are joined without a space, and only as far as the first missing one. #}
{% set nested = true %}

{# Punctuation mostly lays a code out, as in 1000-001. In 1.10, 2.1.3, -1, <18 and AB+ it is part of the code. #}
{% set punctuated = "^([-<>]|[<>]=)?([0-9]+[.,][0-9]{1,2}|[0-9]{1,2}[.,][0-9]+|[0-9]{1,3}([.][0-9]{1,2}){2,3})$"
    "|^([-<>]|[<>]=)([1-9][0-9]*|0)$|^([A-Za-z]{1,2}[-+]|[0-9]{1,3}[+])$" %}
{% macro clean(raw, folded, column, year) -%}
CASE WHEN {{ raw }} <> {{ folded }} AND {{ db.matches(raw, punctuated) }}
    THEN REPLACE(UPPER({{ raw }}), ',', '.') ELSE REPLACE({{ folded }}, ' ', '') END
{%- endmacro %}

{% macro comparisons(attribute) %}
{% for length in attribute.levels | reverse %}
{% if loop.index == 2 %}prefix:{{ length }}+shorter:{{ attribute.levels | last }}{% endif %}

{% if not loop.first or loop.last %}prefix:{{ length }}{% endif %}

{% else %}
levenshtein:1 levenshtein:2+anagram levenshtein:2
{% endfor %}
{% endmacro %}
