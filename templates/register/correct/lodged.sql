-- All their records, as they will be.
WITH others AS (
    SELECT h.* FROM {{ stored("history") }} h JOIN {{ own("touched") }} t ON t.entity = h.entity
    WHERE h.load_year = {{ register.year }} AND NOT EXISTS (SELECT 1 FROM {{ own("placed") }} p WHERE p.record_no = h.record_no)
)
SELECT o.record_no, o.source_name, o.entity, o.present, o.version_no, {{ register.attributes | listed("v.c_") }}
FROM others o LEFT JOIN (SELECT v.* FROM {{ stored("versions") }} v JOIN others o ON o.record_no = v.record_no) v ON v.record_no = o.record_no AND v.version_no = o.version_no
UNION ALL SELECT record_no, source_name, to_entity, present, version_no, {{ register.attributes | listed("c_") }} FROM {{ own("placed") }} WHERE to_entity IS NOT NULL
