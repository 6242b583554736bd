{# A telephone number, stored as its national digits: no country code, trunk prefix or extension. #}
{% set confirms, contradicts = 0, 0 %}
{% set telling, like = 3, "code" %}
{% set expected = "telephone numbers" %}
{% set placeholders = "^([0 ]+|1+|2+|3+|4+|5+|6+|7+|8+|9+|0?1?234567890?|9876543210?|NO PHONE)$" %}
{% set seldom_shared = true %}

{# No country's calling code is the start of another's. #}
{% set country = "^([+]|00)(1|7|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|[0-9]{3})" %}

{# The folded text only shows placeholders, so a number is spared the work. #}
{% macro spaced(letters) %}CASE WHEN NOT {{ db.matches(letters, "[1-8]") }} THEN {{ db.spaced(letters) }} END{% endmacro %}

{# Before ten digits, North America dials 1. The usual marks go first, which is much quicker than by a pattern. #}
{% macro arrange(raw, folded, column, year) -%}
{% set unmarked %}REPLACE(REPLACE(REPLACE(REPLACE({{ raw }}, ' ', ''), '-', ''), '(', ''), ')', ''){% endset %}
{{ db.rewrite(unmarked, [("([Ee]?[Xx][Tt]?|#)[.:]*[0-9]{1,6}$|[.]0$|[^+0-9]", ""), (country, ""),
    ("^1([2-9][0-9]{2}[2-9][0-9]{6})$", "\\1")]) }}
{%- endmacro %}

{% macro clean(raw, folded, column, year) %}{{ db.extract(folded, "^0*([1-9][0-9]{4,14})$", 1) }}{% endmacro %}

{% macro comparisons(attribute) %}suffix:7 levenshtein:1 levenshtein:2{% endmacro %}
