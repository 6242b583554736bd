-- Each record of the year, with its entity.
SELECT k.source_name AS source, k.record_id AS id, h.entity FROM {{ stored("keys") }} k
JOIN (SELECT record_no, entity FROM {{ history }} WHERE load_year = {{ register.year }} AND present = 1) h ON h.record_no = k.record_no
{{ "ORDER BY h.entity, k.source_name, k.record_id" if in_order }}
