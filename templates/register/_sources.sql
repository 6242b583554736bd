{# A set of sources is one number, with a bit for each. #}
{# For a GROUP BY over records: their sources. #}
{% macro united(register) %}{{ db.bit_union("source_bit", register.members | map(attribute="bit")) }}{% endmacro %}

{# For a HAVING over records: a source without duplicates is there twice. #}
{% macro doubled(register, bit="source_bit") -%}
{% set sole = db.bit_and(bit, register.sole_bits) %}
SUM({{ sole }}) > {{ db.bit_union(sole, register.sole | map(attribute="bit")) }}
{%- endmacro %}

{% macro holds(sources, bits) %}{{ db.bit_and(sources, bits) }} > 0{% endmacro %}

{% macro name_of(register, source_no) -%}
CAST(CASE {{ source_no }}{% for each in register.members %} WHEN {{ each.number }} THEN '{{ each.name }}'{% endfor %} END AS {{ types.label }})
{%- endmacro %}

{% macro bit_of(register, source_name) -%}
CASE {{ source_name }}{% for each in register.members %} WHEN '{{ each.name }}' THEN {{ each.bit }}{% endfor %} ELSE 0 END
{%- endmacro %}

{% macro number_of(register, source_name) -%}
CAST(CASE {{ source_name }}{% for each in register.members %} WHEN '{{ each.name }}' THEN {{ each.number }}{% endfor %} END AS {{ types.small }})
{%- endmacro %}
