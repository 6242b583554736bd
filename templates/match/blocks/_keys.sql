{# A block's key and one more number, as one key. The remainder keeps the sum exact on every engine. #}
{% macro narrowed(block, by) -%}
{% set remainder %}MOD({{ block }}, 999999999999989){% endset %}
{{ db.block_key([remainder, by]) }}
{%- endmacro %}
