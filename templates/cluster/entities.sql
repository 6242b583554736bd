-- Every record, with a key that the records of one entity share.
WITH clustered AS (
    SELECT record_key, MIN(record_key) OVER (PARTITION BY root) AS entity FROM {{ clusters }} clusters
    WHERE NOT EXISTS (SELECT 1 FROM {{ torn }} torn WHERE torn.record_key = clusters.record_key)
)
SELECT records.record_key, COALESCE(clustered.entity, records.record_key) AS entity
FROM {{ pair.left.records }} records LEFT JOIN clustered ON clustered.record_key = records.record_key
