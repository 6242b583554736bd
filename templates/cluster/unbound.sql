-- At first a labelled match is only evidence: a sure pair, but ranked by its score.
SELECT e.node, e.neighbour, e.node_size, e.neighbour_size, e.mass, e.pairs, e.apart,
    COALESCE(given.logits, e.logits) AS logits,
    CASE WHEN given.node IS NULL THEN e.known ELSE 0 END AS known
FROM {{ edges }} e LEFT JOIN {{ matches }} given ON given.node = e.node AND given.neighbour = e.neighbour AND e.known = 1
