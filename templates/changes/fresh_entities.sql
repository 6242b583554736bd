-- The entities that this model makes, each under its least id.
SELECT CAST('{{ source.name }}' AS {{ types.label }}) AS source_name, i.id AS record_id, MIN(i.id) OVER (PARTITION BY e.entity) AS entity
FROM {{ tmp(pair.name, "entities") }} e JOIN {{ tmp(source.name, "ids") }} i ON i.record_key = e.record_key
