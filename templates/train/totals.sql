-- The size of the sample.
SELECT (SELECT COUNT(*) FROM {{ examples }} WHERE focal = 1) AS links,
    (SELECT COUNT(*) FROM {{ blocks.keyed[0] }}) AS left_records, (SELECT COUNT(*) FROM {{ blocks.keyed[1] }}) AS right_records
FROM {{ db.one_row }}
