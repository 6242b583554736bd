{% from "register/_spelt.sql" import golden %}
-- Each of those records, beside the golden record of its entity in that year.
WITH people AS (SELECT p.* FROM {{ stored("people") }} p JOIN (SELECT DISTINCT load_year, entity FROM {{ own("history") }}) h ON h.entity = p.entity AND h.load_year = p.load_year),
golden AS (
    {{ golden(register, "people", own("spelt")) | indent }}
)
SELECT r.load_year, r.record_no, r.source_name, r.record_id, r.entity, r.present, r.since, g.resident, g.decided_by,
{% for name in register.attributes %}
    r.w_{{ name }}, g.{{ name | quoted }} AS g_{{ name }}, g.{{ name }}_source AS s_{{ name }},
{% endfor %}
{% for name in register.spellings.identifiers %}
    r.w_{{ name }}, g.{{ name | quoted }} AS g_{{ name }},
{% endfor %}
FROM {{ own("spelt") }} r LEFT JOIN golden g ON g.load_year = r.load_year AND g.entity = r.entity
ORDER BY r.record_no, r.load_year
