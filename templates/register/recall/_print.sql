{# A hash that only tells of change, within this run. #}
{% macro fingerprint(values) -%}
{% set parts %}0{% for each in values %};COALESCE({{ each }}_code, 0){% endfor %}{% endset %}
{{ db.block_key(parts.split(";")) }}
{%- endmacro %}
