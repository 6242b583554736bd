{% from "normalise/_text.sql" import whole %}

{# This runs on every row, so a digest, which is long and has no space, is spared all but its case. #}
{% macro cleaned(reading) -%}
{% set slowly = plugin("types", "identifier").clean(whole(reading.parts, reading)) %}
{% if reading.sole_column -%}
{% set text = db.text(reading.sole_column) %}
CASE WHEN LENGTH({{ text }}) >= 32 AND INSTR({{ text }}, ' ') = 0 THEN UPPER({{ text }})
    ELSE {{ slowly | indent }} END
{%- else %}{{ slowly }}{% endif %}
{%- endmacro %}

{% macro hashed(name) %}CASE WHEN {{ name }}_text IS NOT NULL THEN {{ db.record_key(name ~ "_text") }} END AS {{ name }}_hash{% endmacro %}

{% macro unspaced(text) %}NULLIF(REPLACE({{ text }}, ' ', ''), ''){% endmacro %}
