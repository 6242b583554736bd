{% from "register/_views.sql" import decoded, fused_values %}
-- The fused row of each resident.
SELECT p.entity, p.decided_by, {{ fused_values(register) }}
FROM {{ people }} p
{{ decoded(register, stored, "p") }}
WHERE p.load_year = {{ register.year }} AND p.resident = 1
{{ "ORDER BY p.entity" if in_order }}
