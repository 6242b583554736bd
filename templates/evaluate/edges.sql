-- The weighed pairs. A pair's band is the number of thresholds that it reaches.
SELECT LEAST(l.node, r.node) AS one, GREATEST(l.node, r.node) AS other, {{ "CASE WHEN l.entity = r.entity THEN 1 ELSE 0 END" if clustered else "w.made" }} AS made,
    CASE{% for threshold in thresholds %} WHEN w.probability < {{ db.real(threshold) }} THEN {{ loop.index0 }}{% endfor %} ELSE {{ thresholds | length }} END AS band
FROM {{ weighed }} w
JOIN {{ tmp("nodes") }} l ON l.source_name = w.left_source AND l.record_id = w.left_id
JOIN {{ tmp("nodes") }} r ON r.source_name = w.right_source AND r.record_id = w.right_id
