{# Each value of a list. #}
{% set sparse = true %}
{% macro items(values, number) -%}
SELECT v.code, {{ db.piece("v.val", ";", "p.pos") }} AS item
FROM (SELECT code, val, LENGTH(val) - LENGTH(REPLACE(val, ';', '')) + 1 AS item_count FROM {{ values }} WHERE val IS NOT NULL) v {{ db.each("v.item_count", "p") }}
{%- endmacro %}
