-- The links that had to go, and why.
WITH reasons AS (
    SELECT l.head_1 AS left_head, r.head_1 AS right_head, MAX(reason) AS reason FROM {{ own("cannot_link") }}
    JOIN {{ own("untangled") }} l ON l.label = left_label JOIN {{ own("untangled") }} r ON r.label = right_label GROUP BY l.head_1, r.head_1
)
SELECT left_record, right_record, method, CASE WHEN l.head_1 = r.head_1 OR l.head_2 = r.head_2 THEN 'tie' ELSE COALESCE(reason, 'tie') END, logit
FROM {{ own("tangled") }} JOIN {{ own("untangled") }} l ON l.label = left_label JOIN {{ own("untangled") }} r ON r.label = right_label
LEFT JOIN reasons ON left_head = l.head_1 AND right_head = r.head_1
WHERE l.root <> r.root AND method IS NOT NULL
