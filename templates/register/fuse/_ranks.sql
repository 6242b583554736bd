{% macro place(fusion) -%}
CASE s.source_no{% for member in fusion.members %} WHEN {{ member.number }} THEN {{ loop.index0 }}{% endfor %} END
{%- endmacro %}

{# Of several attributes, a record with the earlier ones comes before the rank of its source. #}
{% macro merit(fusion) -%}
({% for name in fusion.attributes %}CASE WHEN s.{{ name }}_code IS NULL THEN {{ 32 * 2 ** loop.revindex0 }} ELSE 0 END + {% endfor %}{{ place(fusion) }})
{%- endmacro %}

{% macro has_value(fusion) %}({{ fusion.attributes | listed("s.", "_code IS NOT NULL", " OR ") }}){% endmacro %}
