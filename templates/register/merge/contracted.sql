-- The links that are left after round {{ round }}.
SELECT LEAST(COALESCE(l.root, left_label), r.root) AS left_label, GREATEST(COALESCE(l.root, left_label), r.root) AS right_label
FROM {{ links }} JOIN {{ hooks }} r ON r.label = right_label LEFT JOIN {{ hooks }} l ON l.label = left_label
WHERE COALESCE(l.root, left_label) <> r.root
