{# Identifiers are cleaned on every row, so a digest in lower case, which needs no cleaning, is spared it. #}
{% from "normalise/_text.sql" import whole %}
{% set identifier = plugin("types", "identifier") %}

{% macro is_digest(text) %}LENGTH({{ text }}) >= 64 AND INSTR({{ text }}, 'a') > 0 AND INSTR({{ text }}, ' ') = 0{% endmacro %}

{% macro cleaned(reading) -%}
{% set slowly = identifier.clean(whole(reading.parts, reading)) %}
{% set usable = db.substitute(slowly, identifier.placeholders if reading.attribute.placeholders else "^$", "") %}
{% if reading.sole_column -%}
CASE WHEN {{ is_digest(reading.sole_column) }} THEN {{ reading.sole_column }}
    ELSE {{ usable }} END
{%- else %}{{ usable }}{% endif %}
{%- endmacro %}

{# An id that is its own clean identifier is hashed once. #}
{% macro hashed(reading) -%}
{% set text %}{{ reading.name }}_text{% endset %}
CASE {% if reading.inputs == ("id",) %}WHEN {{ text }} = id THEN record_key {% endif %}WHEN {{ text }} IS NOT NULL THEN {{ db.record_key(text) }} END AS {{ reading.name }}_hash
{%- endmacro %}

{% macro unspaced(text) %}NULLIF(REPLACE({{ text }}, ' ', ''), ''){% endmacro %}
