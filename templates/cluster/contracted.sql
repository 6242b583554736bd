-- The edges between the clusters that round {{ round }} leaves.
WITH moved AS (
    SELECT COALESCE(own.target, e.node) AS node, COALESCE(other.target, e.neighbour) AS neighbour,
        COALESCE(own.target_size, e.node_size) AS node_size, COALESCE(other.target_size, e.neighbour_size) AS neighbour_size,
        e.mass, e.logits, e.pairs, e.known, e.apart
    FROM {{ edges }} e LEFT JOIN {{ moves }} own ON own.node = e.node LEFT JOIN {{ moves }} other ON other.node = e.neighbour
)
SELECT node, neighbour, node_size, neighbour_size, CAST(SUM(mass) AS {{ types.big }}) AS mass, CAST(SUM(logits) AS {{ types.big }}) AS logits,
    CAST(SUM(pairs) AS {{ types.big }}) AS pairs, MAX(known) AS known, MAX(apart) AS apart
FROM moved WHERE node <> neighbour GROUP BY node, neighbour, node_size, neighbour_size
