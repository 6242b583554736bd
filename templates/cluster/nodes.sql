-- Number the records by their values, so that no entity depends on ids or on the order of rows.
SELECT record_key, CAST(ROW_NUMBER() OVER (ORDER BY draw, {{ pair.compared | listed("COALESCE(", "_code, 0)") }}, record_key) AS {{ types.int }}) AS node
FROM {{ pair.left.records }}
WHERE record_key IN (SELECT left_record FROM {{ evidence }} UNION ALL SELECT right_record FROM {{ evidence }})
