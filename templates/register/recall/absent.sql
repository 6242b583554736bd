-- The records that this year lacks.
SELECT record_key, source_name, former_entity, base_entity, since, version_no FROM {{ own("remembered") }} m
WHERE NOT EXISTS (SELECT 1 FROM {{ own("records") }} r WHERE r.former_entity IS NOT NULL AND r.record_key = m.record_key)
