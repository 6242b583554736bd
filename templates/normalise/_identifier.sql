{# Identifiers are cleaned on every row, so a digest in lower case, which needs no cleaning, is spared it. #}
{% from "normalise/_text.sql" import whole %}

{% macro unspaced(text) %}NULLIF(REPLACE({{ text }}, ' ', ''), ''){% endmacro %}

{# Recoded and padded, and null for a sentinel. #}
{% macro written(reading) -%}
{% set text = whole(reading.parts, reading) %}
{% if reading.sole_column and text != reading.parts[0] %}CASE WHEN {{ db.bytes(reading.sole_column) }} >= 64 THEN {{ reading.sole_column }} ELSE {{ text }} END
{%- else %}{{ reading.sole_column or text }}{% endif %}
{%- endmacro %}

{% macro cleaned(name, attribute) -%}
{% set identifier = plugin("types", "identifier") %}
{% set text %}{{ name }}_text{% endset %}
CASE WHEN {{ db.bytes(text) }} >= 64 AND {{ text }} LIKE '%a%' AND {{ text }} NOT LIKE '% %' THEN {{ text }}
    ELSE {{ identifier.clean(text, attribute.placeholders) }} END AS {{ name }}_value
{%- endmacro %}

{# An id that is its own clean identifier is hashed once. #}
{% macro hashed(name, is_id=false) -%}
{% set value %}{{ name }}_value{% endset %}
CASE {% if is_id %}WHEN {{ value }} = id THEN record_key {% endif %}WHEN {{ value }} IS NOT NULL THEN {{ db.record_key(value) }} END AS {{ name }}_hash
{%- endmacro %}
