-- The records that only one result has, and those whose companions changed. An entity's number alone is no change.
SELECT p.source_name, p.record_id,
    CASE WHEN p.entity_before IS NULL THEN 'arrived' WHEN p.entity_after IS NULL THEN 'departed'
        WHEN o.successors = 1 THEN 'merged' WHEN o.predecessors = 1 THEN 'split' ELSE 'moved' END AS outcome,
    p.entity_before, p.entity_after
FROM {{ tmp("paired") }} p LEFT JOIN {{ tmp("overlaps") }} o ON o.entity_before = p.entity_before AND o.entity_after = p.entity_after
WHERE o.records IS NULL OR o.successors > 1 OR o.predecessors > 1
