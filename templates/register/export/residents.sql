{% macro text(name) -%}
{% set value = name | quoted %}
{% if csv %}CASE WHEN {{ db.matches(value, "^ *([=@]|[+-].*[A-Za-z])") }} THEN {{ "'" | literal }} || {{ value }} ELSE {{ value }} END AS {% endif %}{{ value }}
{%- endmacro %}
-- The fused row of each resident.{{ " What a spreadsheet would take for a formula stays text." if csv }}
SELECT entity, decided_by{% for name in register.attributes %}, {{ text(name) }}, {{ name }}_source{% endfor %}{% for name in register.spellings.identifiers %}, {{ text(name) }}{% endfor +%}
FROM {{ kept("register_golden") }} WHERE load_year = {{ register.year }} AND resident = 1
{{ "ORDER BY entity" if in_order }}
