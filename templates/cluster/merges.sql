{% from "cluster/_alike.sql" import alike %}
-- One round of merging. Two clusters that prefer each other are a core. Any other joins a core that suits it
-- about as well as its best neighbour does. Of two that have a cannot-link, only the first does.
WITH ranked AS (
    SELECT node, neighbour, node_size, neighbour_size, mass,
        ROW_NUMBER() OVER (PARTITION BY node ORDER BY known DESC, logits / neighbour_size DESC, neighbour) AS place
    FROM {{ edges }}
    WHERE apart = 0 AND (known = 1 OR {{ alike("mass", "pairs", "node_size", "neighbour_size", bars) | indent(8) }})
),
best AS (SELECT * FROM ranked WHERE place = 1),
cores AS (
    SELECT own.node, LEAST(own.node, own.neighbour) AS target, own.node_size, own.node_size + own.neighbour_size AS core_size
    FROM best own JOIN best other ON other.node = own.neighbour AND other.neighbour = own.node
),
offers AS (
    SELECT e.node, cores.target, e.node_size, ROW_NUMBER() OVER (
        PARTITION BY e.node ORDER BY MAX(e.known) DESC, SUM(e.logits) / cores.core_size DESC, cores.target) AS place
    FROM {{ edges }} e JOIN cores ON cores.node = e.neighbour JOIN best ON best.node = e.node
    WHERE NOT EXISTS (SELECT 1 FROM cores own WHERE own.node = e.node)
    GROUP BY e.node, cores.target, e.node_size, cores.core_size, best.mass, best.neighbour_size
    HAVING MAX(e.apart) = 0 AND (MAX(e.known) = 1 OR (10 * SUM(e.mass) * best.neighbour_size >= 9 * best.mass * cores.core_size
        AND {{ alike("SUM(e.mass)", "SUM(e.pairs)", "e.node_size", "cores.core_size", bars) | indent(8) }}))
),
joining AS (SELECT node, target, node_size FROM offers WHERE place = 1),
barred AS (
    SELECT own.node FROM {{ edges }} e JOIN joining own ON own.node = e.node JOIN joining other ON other.node = e.neighbour
    WHERE e.apart = 1 AND other.target = own.target AND other.node < own.node
),
movers AS (
    SELECT node, target, node_size FROM cores
    UNION ALL SELECT node, target, node_size FROM joining WHERE NOT EXISTS (SELECT 1 FROM barred WHERE barred.node = joining.node)
)
SELECT node, target, CAST(SUM(node_size) OVER (PARTITION BY target) AS {{ types.big }}) AS target_size FROM movers
