-- The records that each earlier entity shares with each later one, and how many others each of the two shares records with.
SELECT entity_before, entity_after, COUNT(*) AS records,
    COUNT(*) OVER (PARTITION BY entity_before) AS successors, COUNT(*) OVER (PARTITION BY entity_after) AS predecessors
FROM {{ tmp("paired") }} WHERE entity_before IS NOT NULL AND entity_after IS NOT NULL GROUP BY entity_before, entity_after
