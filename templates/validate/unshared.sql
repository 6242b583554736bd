{% from "validate/_published.sql" import published %}
-- Their links that we did not make, and what became of each.
SELECT t.left_id, t.right_id, s.probability, s.status
FROM {{ tmp("label", "pairs") }} t
LEFT JOIN {{ published(pair) }} s ON s.left_id = t.left_id AND s.right_id = t.right_id
WHERE t.is_match = 1 AND (s.status IS NULL OR s.status <> 'link')
