-- An entity's kind is its set of sources, and whether it was carried over.
SELECT 2 * sources + CASE WHEN label < 0 THEN 1 ELSE 0 END AS kind, CAST(COUNT(*) AS {{ types.real }}) AS entities, COUNT(CASE fresh WHEN 0 THEN 1 END) AS unchanged
FROM {{ own("members") }} WHERE leader = 1 GROUP BY 2 * sources + CASE WHEN label < 0 THEN 1 ELSE 0 END
