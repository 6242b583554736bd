-- The matrix gives no id to two entities, and knows some ids of the source.
SELECT {{ twice | literal }} AS message FROM {{ own("matrix_ids") }} GROUP BY id HAVING COUNT(*) > 1
UNION ALL SELECT {{ unknown | literal }} FROM {{ db.one_row }}
WHERE EXISTS (SELECT 1 FROM {{ own("matrix_ids") }}) AND EXISTS (SELECT 1 FROM {{ records }})
    AND NOT EXISTS (SELECT 1 FROM {{ own("matrix_ids") }} i JOIN {{ records }} s ON s.record_key = i.record_key)
