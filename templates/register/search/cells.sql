-- Each entity's best evidence for a partner of each role, counted by kinds and by half logits.
WITH best AS (
    SELECT one_kind, other_kind, 500 * FLOOR(LEAST(weight, 30000) / 500 + 0.5) AS weight,
        ROW_NUMBER() OVER (PARTITION BY left_label, right_role ORDER BY weight DESC, right_label) AS place
    FROM {{ own("evidence") }}
)
SELECT one_kind, other_kind, weight, COUNT(CASE place WHEN 1 THEN 1 END) AS couples FROM best GROUP BY one_kind, other_kind, weight
