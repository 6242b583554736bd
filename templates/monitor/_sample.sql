{# The draw from which about `size` of `count` lie. The model and the passes were learned from the low draws. #}
{% macro least_draw(pair, size, count) -%}
(SELECT 1000000 - CEIL({{ size }}000000 / GREATEST({{ count }}, 1)) FROM {{ tmp(pair.name, "totals") }})
{%- endmacro %}
