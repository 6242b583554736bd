-- A record takes the least part among its neighbours. Cut 0 has the links that were made, and cut N those that reach the Nth threshold.
WITH offers AS (
    SELECT cut, node, part FROM {{ parts }}
    UNION ALL SELECT p.cut, t.other, p.part FROM {{ parts }} p JOIN {{ tmp("ties") }} t ON t.one = p.node
    WHERE p.part < t.other AND CASE WHEN p.cut = 0 THEN t.made WHEN t.band >= p.cut THEN 1 END = 1
)
SELECT cut, node, MIN(part) AS part FROM offers GROUP BY cut, node
