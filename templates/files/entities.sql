-- Every record with its entity. Entities are numbered in the order of their least ids.
WITH clustered AS (
    SELECT ids.id, (LENGTH(ids.id), ids.id) AS sort_id, entities.entity AS cluster_key,
        CASE WHEN entities.entity IS NULL THEN ids.record_key END AS lone_key
    FROM {{ tmp(pair.left.source.name, "ids") }} ids
    LEFT JOIN {{ tmp(pair.name, "entities") }} entities ON entities.record_key = ids.record_key
),
named AS (SELECT id, sort_id, MIN(sort_id) OVER (PARTITION BY cluster_key, lone_key) AS first_id FROM clustered)
{% if inference.stacked %}
SELECT split_part(id, ':', 1) AS source, substr(id, instr(id, ':') + 1) AS id,
{% else %}
SELECT {{ inference.labels[0] | literal }} AS source, id,
{% endif %}
    DENSE_RANK() OVER (ORDER BY first_id) AS entity
FROM named
ORDER BY first_id, sort_id
