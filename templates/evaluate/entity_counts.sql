-- At each cut, the pairs of labelled records that share an entity, and the true ones among them.
WITH cells AS (
    SELECT p.cut, p.part, COUNT(*) AS records FROM {{ tmp("placed") }} p JOIN {{ tmp("truth") }} t ON t.node = p.node GROUP BY p.cut, p.part, t.entity
),
parts AS (
    SELECT cut, SUM(records) AS labelled, SUM(records * (records - 1)) AS twice_correct FROM cells GROUP BY cut, part
)
SELECT cut, SUM(labelled * (labelled - 1)) / 2 AS found, SUM(twice_correct) / 2 AS correct FROM parts GROUP BY cut
