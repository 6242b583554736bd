-- The true entity of each labelled record.
SELECT n.node, n.source_name, MIN(t.entity) AS entity, MAX(t.entity) AS second_entity, COUNT(*) AS labels
FROM {{ given }} t JOIN {{ tmp("nodes") }} n ON LOWER(n.source_name) = LOWER(t.source_name) AND TRIM(n.record_id) = t.id
WHERE t.entity IS NOT NULL GROUP BY n.node, n.source_name
