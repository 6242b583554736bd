{% macro rule_name(register) -%}
CAST(CASE rule_no{% for rule in register.rules %} WHEN {{ loop.index }} THEN {{ rule.name | literal }}{% endfor %} ELSE 'no rule' END AS {{ types.label }})
{%- endmacro %}
