{% from "cluster/_alike.sql" import alike %}
-- One round of merging. Two clusters that prefer each other are a core. Any other joins a core that suits it
-- about as well as its best neighbour does; one that has a cannot-link waits for its turn.
WITH wary_nodes AS (SELECT DISTINCT node FROM {{ edges }} WHERE apart = 1),
ranked AS (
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
queued AS (
    SELECT offers.node, offers.target, offers.node_size, wary_nodes.node AS wary_node,
        MIN(wary_nodes.node) OVER (PARTITION BY offers.target) AS first_wary_node
    FROM offers LEFT JOIN wary_nodes ON wary_nodes.node = offers.node WHERE offers.place = 1
),
movers AS (
    SELECT node, target, node_size FROM cores
    UNION ALL SELECT node, target, node_size FROM queued WHERE wary_node IS NULL OR wary_node = first_wary_node
)
SELECT node, target, CAST(SUM(node_size) OVER (PARTITION BY target) AS {{ types.big }}) AS target_size FROM movers
