-- A record is in one entity.
SELECT {{ message | literal }} AS message FROM {{ table }} GROUP BY source_name, record_id HAVING COUNT(*) > 1
