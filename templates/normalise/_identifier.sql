{# Identifiers are cleaned on every row, so a digest in lower case, which needs no cleaning, is spared it. #}
{% from "normalise/_text.sql" import whole %}
{% import "types/identifier.sql" as identifier %}

{% macro unspaced(text) %}NULLIF(REPLACE({{ text }}, ' ', ''), ''){% endmacro %}

{# Recoded and padded, and null for a sentinel. #}
{% macro written(reading) -%}
{% set text = whole(reading.parts, reading) %}
{% if reading.sole_column and text != reading.parts[0] %}CASE WHEN {{ db.bytes(reading.sole_column) }} >= 64 THEN {{ reading.sole_column }} ELSE {{ text }} END
{%- else %}{{ reading.sole_column or text }}{% endif %}
{%- endmacro %}

{% macro cleaned(name) -%}
{% set text %}{{ name }}_text{% endset %}
CASE WHEN {{ db.bytes(text) }} >= 64 AND {{ text }} LIKE '%a%' AND {{ text }} NOT LIKE '% %' THEN {{ text }}
    ELSE {{ identifier.clean(text) }} END AS {{ name }}_value
{%- endmacro %}

{# Whether a clean identifier is no placeholder. A digest is spared the pattern. #}
{% macro genuine(value, attribute) -%}
{{ db.bytes(value) }} >= 32 OR NOT {{ db.matches(value, identifier.placeholders if attribute.placeholders else "^$") }}
{%- endmacro %}

{# A blank or a placeholder has no hash. An id that is its own clean identifier is hashed once. #}
{% macro hashed(name, attribute, is_id=false) -%}
{% set value %}{{ name }}_value{% endset %}
CASE WHEN {{ genuine(value, attribute) }}
    THEN {% if is_id %}CASE {{ value }} WHEN id THEN record_key ELSE {{ db.record_key(value) }} END{% else %}{{ db.record_key(value) }}{% endif %} END AS {{ name }}_hash
{%- endmacro %}
