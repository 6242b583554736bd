{% from "register/_views.sql" import decoded, fused_values %}
-- Each year's entities, with their fused values.
SELECT p.load_year, p.entity, p.resident, p.decided_by, {{ fused_values(register) }}
FROM {{ stored("people") }} p
{{ decoded(register, stored, "p") }}
