{# A number issued to one person. It links records by itself and is never compared. #}
{% set placeholders = "^(0*|1{5,}|2{5,}|3{5,}|4{5,}|5{5,}|6{5,}|7{5,}|8{5,}|9{5,}|x{3,}|0?1234567890?|#?nan?|null|none|unknown)$" %}

{% macro clean(raw) %}LOWER(REPLACE(REPLACE(REPLACE(REPLACE({{ raw }}, ' ', ''), '-', ''), '.', ''), '/', '')){% endmacro %}
