{# From the parts of a reading, which are trimmed text or null, to its one text. #}

{% macro allowed(part, sentinels) %}UPPER({{ part }}) NOT IN ({{ sentinels | map("literal") | join(", ") }}){% endmacro %}

{% macro usable(part, sentinels) -%}
{% if sentinels %}CASE WHEN {{ allowed(part, sentinels) }} THEN {{ part }} END
{%- else %}{{ part }}{% endif %}
{%- endmacro %}

{# A code ends at its first missing part. #}
{% macro nested(parts, reading) -%}
{% set first = usable(parts[0], reading.sentinels) %}
{% if parts[1:] -%}
CASE WHEN {% if reading.sentinels %}{{ allowed(parts[0], reading.sentinels) }}{% else %}{{ first }} IS NOT NULL{% endif %} THEN {{ parts[0] }} || {{ between(reading) }}COALESCE({{ nested(parts[1:], reading) }}, '') END
{%- else %}{{ first }}{% endif %}
{%- endmacro %}

{% macro between(reading) %}{% if reading.between %}{{ reading.between | literal }} || {% endif %}{% endmacro %}

{% macro joined(parts, reading) -%}
{% if reading.nested or not parts[1:] %}{{ nested(parts, reading) }}
{%- else -%}
CASE WHEN COALESCE({% for part in parts %}{{ usable(part, reading.sentinels) }}{{ ", " if not loop.last }}{% endfor %}) IS NOT NULL THEN TRIM(
{%- for part in parts %}COALESCE({{ usable(part, reading.sentinels) }}, ''){% if not loop.last %} || {{ between(reading) }}{% endif %}{% endfor %}) END
{%- endif %}
{%- endmacro %}

{# Joined, recoded and padded, and null for a blank or a sentinel. `late` has the sentinels, by source,
   that the caller takes out afterwards. #}
{% macro whole(parts, reading, late={}) -%}
{% set column = reading.column %}
{% set spared = not (parts[1:] or column.values or column.width) and reading.sentinels == late.get(reading.source) %}
{% set text = parts[0] if spared else joined(parts, reading) %}
{% if column.values or column.width -%}
CASE{% for old, new in column.values.items() %} WHEN UPPER({{ text }}) = {{ old | upper | literal }} THEN {{ (new or none) | literal }}{% endfor %}
{% if column.width %} WHEN LENGTH({{ text }}) < {{ column.width }} THEN LPAD({{ text }}, {{ column.width }}, '0'){% endif %} ELSE {{ text }} END
{%- else %}{{ text }}{% endif %}
{%- endmacro %}
