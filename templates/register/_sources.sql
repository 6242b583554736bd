{# A set of sources is one number, with a bit for each. #}
{# For a GROUP BY over the records of entities, which have no source twice but those with duplicates. #}
{% macro united(register) -%}
SUM({{ db.bit_and("source_bit", register.sole_bits) }}){% for each in register.members if each.duplicates %} + MAX({{ db.bit_and("source_bit", each.bit) }}){% endfor %}
{%- endmacro %}

{# For a HAVING over records: a source without duplicates is there twice. #}
{% macro doubled(register, bit="source_bit") -%}
1 = 0{% for each in register.sole %} OR SUM({{ db.bit_and(bit, each.bit) }}) > {{ each.bit }}{% endfor %}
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
