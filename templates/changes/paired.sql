{% set same_record = "a.source_name = b.source_name AND TRIM(a.record_id) = TRIM(b.record_id)" %}
-- Each record, with its entity in both results.
SELECT b.source_name, b.record_id, b.entity AS entity_before, a.entity AS entity_after FROM {{ before.table }} b LEFT JOIN {{ after.table }} a ON {{ same_record }}
UNION ALL SELECT a.source_name, a.record_id, b.entity, a.entity FROM {{ after.table }} a LEFT JOIN {{ before.table }} b ON {{ same_record }} WHERE b.record_id IS NULL
