-- The entities that cannot be one. A verdict or a match key that overrules two records' differences does so for their
-- companions too.
WITH obstacles AS (
    SELECT o.*, c.root, CASE WHEN e.logit IS NULL AND e.method <> 'identifier' THEN 1 ELSE 0 END AS ruled,
        CASE WHEN e.left_label IS NULL OR e.method IN ('identifier', 'strict search') THEN 0 ELSE 1 END AS weighed
    FROM {{ own("obstacles") }} o JOIN {{ own("couples") }} c ON c.left_label = o.left_label AND c.right_label = o.right_label
    LEFT JOIN {{ own("tangled") }} e ON e.left_label = o.left_label AND e.right_label = o.right_label
    WHERE o.obstacle IS NOT NULL
),
binding AS (
    SELECT left_label, right_label, CAST(REPLACE(obstacle, 'unlike', 'contradicted') AS {{ types.label }}) AS reason FROM obstacles o
    WHERE obstacle IN ('two of one source', 'kept apart')
        OR (obstacle = 'contradicted' OR weighed = 0) AND NOT EXISTS (SELECT 1 FROM obstacles v WHERE v.root = o.root AND v.ruled = 1)
)
SELECT left_label, right_label, reason FROM binding UNION SELECT right_label, left_label, reason FROM binding
