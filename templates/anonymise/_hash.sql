{# HMAC-SHA256 of a purpose and a text, cut to so many hexadecimal digits. This runs on DuckDB. #}
{% macro keyed(purpose, text, digits=16) -%}
left(sha256(getvariable('outer_pad') || unhex(sha256(getvariable('inner_pad') || encode('{{ purpose }}:' || {{ text }})))), {{ digits }})
{%- endmacro %}

{% macro record_id(source) %}{{ keyed(source.name, "id", 32) }}{% endmacro %}
