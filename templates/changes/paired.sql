-- Each record, with its entity in both results.
SELECT COALESCE(b.source_name, a.source_name) AS source_name, COALESCE(b.record_id, a.record_id) AS record_id, b.entity AS entity_before, a.entity AS entity_after
FROM {{ before.table }} b FULL OUTER JOIN {{ after.table }} a ON a.source_name = b.source_name AND TRIM(a.record_id) = TRIM(b.record_id)
