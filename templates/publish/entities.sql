-- Each record, with the least id in its entity.
SELECT {{ pair.left.source.year }}, i.id, MIN(i.id) OVER (PARTITION BY e.entity)
FROM {{ tmp(pair.name, "entities") }} e JOIN {{ tmp(pair.left.source.name, "ids") }} i ON i.record_key = e.record_key
