{# A set of sources is one number, with a bit for each. #}
{% macro bit(register, source_no) -%}
CASE {{ source_no }}{% for each in register.members %} WHEN {{ each.number }} THEN {{ each.bit }}{% endfor %} ELSE 0 END
{%- endmacro %}

{# For a GROUP BY over records. #}
{% macro united(register) -%}
{% for each in register.members %}{{ " + " if not loop.first }}MAX(CASE source_no WHEN {{ each.number }} THEN {{ each.bit }} ELSE 0 END){% endfor %}
{%- endmacro %}

{# For a HAVING over records: a source without duplicates is there twice. #}
{% macro doubled(register) -%}
1 = 0{% for each in register.sole %} OR COUNT(CASE source_no WHEN {{ each.number }} THEN 1 END) > 1{% endfor %}
{%- endmacro %}

{% macro holds(sources, bits) %}{{ db.bit_and(sources, bits) }} > 0{% endmacro %}

{# The entities l and r have no source in common, but for those with duplicates. #}
{% macro joinable(register) %}{{ db.bit_and(db.bit_and("l.sources", "r.sources"), register.sole_bits) }} = 0{% endmacro %}

{% macro name_of(register, source_no) -%}
CAST(CASE {{ source_no }}{% for each in register.members %} WHEN {{ each.number }} THEN '{{ each.name }}'{% endfor %} END AS {{ types.label }})
{%- endmacro %}

{% macro number_of(register, source_name) -%}
CAST(CASE {{ source_name }}{% for each in register.members %} WHEN '{{ each.name }}' THEN {{ each.number }}{% endfor %} END AS {{ types.small }})
{%- endmacro %}
