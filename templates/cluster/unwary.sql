-- Round {{ round }} starts from these edges. A cluster that has a cannot-link waits for the others to gather, so that a
-- mistaken one costs an entity one record, and does not cut it in two.
WITH wary AS (SELECT node FROM {{ table }} WHERE apart = 1)
SELECT * FROM {{ table }} WHERE known = 1 OR apart = 1 OR (node NOT IN (SELECT node FROM wary) AND neighbour NOT IN (SELECT node FROM wary))
