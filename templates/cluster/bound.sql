-- Now the labels bind. Parts that have one home belong together, and of the other edges only the certain ones stay.
WITH heads AS (SELECT * FROM {{ parts }} WHERE node = target),
reasons AS (
    SELECT own.node, other.node AS neighbour, own.target_size AS node_size, other.target_size AS neighbour_size,
        own.target_size * other.target_size AS pairs, 0 AS known, 0 AS apart
    FROM heads own JOIN heads other ON other.home = own.home AND other.node <> own.node
    UNION ALL SELECT own.target, other.target, own.target_size, other.target_size, 0, e.known, e.apart
    FROM {{ edges }} e JOIN {{ parts }} own ON own.node = e.node JOIN {{ parts }} other ON other.node = e.neighbour
    WHERE e.known + e.apart > 0 AND own.target <> other.target
)
SELECT node, neighbour, node_size, neighbour_size, 1000000 * MAX(pairs) AS mass, 40000 * MAX(pairs) AS logits,
    MAX(pairs) AS pairs, MAX(known) AS known, MAX(apart) AS apart
FROM reasons GROUP BY node, neighbour, node_size, neighbour_size
