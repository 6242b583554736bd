-- At first a labelled match is only evidence: as much as two sure pairs, and ranked as a weak one.
SELECT e.node, e.neighbour, e.node_size, e.neighbour_size, e.pairs, e.apart,
    CASE WHEN given.node IS NULL THEN e.mass ELSE 2 * e.mass END AS mass,
    CASE WHEN given.node IS NULL THEN e.logits ELSE {{ 1000 - floor }} END AS logits,
    CASE WHEN given.node IS NULL THEN e.known ELSE 0 END AS known
FROM {{ edges }} e LEFT JOIN {{ matches }} given ON given.node = e.node AND given.neighbour = e.neighbour AND e.known = 1
