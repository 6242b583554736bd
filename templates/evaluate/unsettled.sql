-- The records of the entities that some threshold would split or join. `head` stands for the entity.
WITH doubtful AS (SELECT one, other FROM {{ tmp("edges") }} WHERE made = 1 AND band < {{ top }} OR made = 0 AND band > 0),
ends AS (SELECT one AS node FROM doubtful UNION SELECT other FROM doubtful)
SELECT node, MIN(node) OVER (PARTITION BY entity) AS head FROM {{ tmp("nodes") }}
WHERE entity IN (SELECT n.entity FROM {{ tmp("nodes") }} n JOIN ends ON ends.node = n.node)
