{# Each value of a list. #}
{% macro items(values, number) -%}
SELECT v.code, {{ db.piece("v.val", ";", "p.pos") }} AS item
FROM {{ values }} v {{ db.each("LENGTH(v.val) - LENGTH(REPLACE(v.val, ';', '')) + 1", "p") }}
{%- endmacro %}
