-- The records that move, with their values.
WITH moving AS (
    SELECT h.*, m.to_entity FROM {{ stored("history") }} h JOIN {{ given }} m ON m.record_no = h.record_no WHERE h.load_year = {{ register.year }}
)
SELECT m.record_no, m.source_name, m.entity AS from_entity, m.to_entity, m.present, {{ register.since }} AS since, m.version_no, 0 AS reissued, {{ register.attributes | listed("v.c_") }}
FROM moving m LEFT JOIN (SELECT v.* FROM {{ stored("versions") }} v JOIN {{ given }} g ON g.record_no = v.record_no) v ON v.record_no = m.record_no AND v.version_no = m.version_no
