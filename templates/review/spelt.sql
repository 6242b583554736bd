{% from "normalise/_text.sql" import whole %}
{# A reading's text as its source wrote it, from columns that are trimmed text. #}
{% macro spelt(reading) -%}
{% set text = whole(reading.parts, reading) %}
{{ db.piece(text, " ", reading.early_word) if reading.early_word else text }}
{%- endmacro %}
-- The shown records, as {{ source.name }} spells them.
WITH shown AS (
    SELECT s.id{% for name in inputs %}, {{ db.trimmed("s." ~ name) }} AS {{ name }}{% endfor +%}
    FROM {{ rows }} s JOIN {{ ids }} i ON i.record_id = s.id WHERE i.source_name = '{{ source.name }}'
)
SELECT id{% for reading in readings %}, {{ spelt(reading) }} AS {{ reading.name }}_text{% endfor %} FROM shown
