-- The absent records follow their entity into a merge.
SELECT a.record_key, a.source_name, COALESCE(e.successor, a.former_entity) AS entity, a.since, a.version_no
FROM {{ own("absent") }} a LEFT JOIN {{ own("events") }} e ON e.entity = a.former_entity AND e.event = 'merge'
