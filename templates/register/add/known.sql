{% from "register/_spelt.sql" import as_then %}
-- What the register has of them.
WITH history AS (SELECT h.* FROM {{ stored("history") }} h JOIN {{ own("numbers", member.name) }} n ON n.record_no = h.record_no WHERE load_year = {{ register.year }}),
versions AS (SELECT v.* FROM {{ stored("versions") }} v JOIN history h ON h.record_no = v.record_no AND h.version_no = v.version_no),
spellings AS (SELECT s.* FROM {{ stored("spellings") }} s JOIN history h ON h.record_no = s.record_no)
SELECT h.record_no, h.entity, h.present, h.since, h.version_no, v.load_year AS version_year, s.by_hand, {{ register.attributes | listed("v.c_") }}{% for column in spelling.columns %}, s.{{ column }}{% endfor +%}
FROM history h LEFT JOIN versions v ON v.record_no = h.record_no
{{ as_then("spellings") }}
