-- The records that some corrections moved.
SELECT m.*, k.source_name, k.record_id FROM {{ stored("keys") }} k
JOIN (SELECT * FROM {{ stored("moves") }} WHERE correction IN ({{ corrections | listed }}){% if records_of %} AND ({{ entity }} IN (from_entity, to_entity) OR record_no IN ({{ records_of | listed }})){% endif %}) m ON m.record_no = k.record_no
ORDER BY m.correction, m.record_no
