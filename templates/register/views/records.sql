{% from "register/_views.sql" import decoded %}
-- Each year's records, with their entities and clean values.
SELECT h.load_year, h.source_name, k.record_id, h.entity, LEAST(h.since, h.load_year) AS since{% for name in register.attributes %}, {{ name }}_value.val AS {{ name | quoted }}{% endfor +%}
FROM {{ stored("history") }} h JOIN {{ stored("keys") }} k ON k.record_no = h.record_no
JOIN {{ stored("versions") }} v ON v.record_no = h.record_no AND v.version_no = h.version_no
{{ decoded(register, stored, "v") }}
WHERE h.present = 1
