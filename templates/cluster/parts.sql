-- Each record of a labelled match is a part of its own, whose home is the cluster that holds most of it and its
-- partners, or else the largest. The other records of a cluster are one part, which stays.
WITH choices AS (
    SELECT ends.node, c.root, ROW_NUMBER() OVER (PARTITION BY ends.node ORDER BY COUNT(*) DESC, c.records DESC, c.root) AS place
    FROM (SELECT node, neighbour FROM {{ matches }} UNION SELECT node, node FROM {{ matches }}) ends
    JOIN {{ clusters }} c ON c.node = ends.neighbour GROUP BY ends.node, c.root, c.records
)
SELECT c.node, COALESCE(chosen.root, c.root) AS home, MIN(c.node) OVER (PARTITION BY c.root, chosen.node) AS target,
    CAST(COUNT(*) OVER (PARTITION BY c.root, chosen.node) AS {{ types.big }}) AS target_size
FROM {{ clusters }} c LEFT JOIN choices chosen ON chosen.node = c.node AND chosen.place = 1
