-- The fused row of each resident.
SELECT entity, decided_by{% for name in register.attributes %}, {{ name | quoted }}, {{ name }}_source{% endfor %}{% for name in register.spellings.identifiers %}, {{ name | quoted }}{% endfor +%}
FROM {{ kept("register_golden") }} WHERE load_year = {{ register.year }} AND resident = 1
{{ "ORDER BY entity" if in_order }}
