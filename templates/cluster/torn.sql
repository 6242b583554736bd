-- Records that fit another cluster as well as their own, unless it is far smaller. They join neither.
WITH fits AS (
    SELECT own.record_key, MAX(e.known) AS known, MAX(e.apart) AS apart, CASE WHEN other.root = own.root THEN 1 ELSE 0 END AS at_home,
        SUM(e.mass) / other.records AS mass,
        FLOOR(SUM(e.logits) / CASE WHEN other.root = own.root THEN other.records - 1 ELSE other.records END) AS logits
    FROM {{ edges }} e JOIN {{ clusters }} own ON own.node = e.node JOIN {{ clusters }} other ON other.node = e.neighbour
    WHERE 2 * other.records >= own.records - 1
    GROUP BY own.record_key, own.root, other.root, other.records
)
SELECT record_key FROM fits GROUP BY record_key
HAVING MAX(known) = 0 AND MAX(CASE WHEN at_home = 0 AND apart = 0 AND mass > {{ bars.pair }} THEN logits END)
    > MAX(CASE WHEN at_home = 1 THEN logits END) - {{ tie }}
