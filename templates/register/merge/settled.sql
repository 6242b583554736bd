-- How often an entity of one kind was joined to the rest, of another. That tells how likely the open ones are.
WITH parts AS (
    SELECT 2 * j.sources + CASE WHEN j.label < 0 THEN 1 ELSE 0 END AS part_kind, 2 * (m.sources - j.sources) + CASE WHEN m.label < 0 THEN 1 ELSE 0 END AS rest_kind
    FROM {{ own("joined") }} j JOIN {{ own("members") }} m ON m.record_key = j.record_key WHERE j.leader = 1 AND j.label <> m.label
)
SELECT LEAST(part_kind, rest_kind), GREATEST(part_kind, rest_kind), COUNT(*) FROM parts GROUP BY LEAST(part_kind, rest_kind), GREATEST(part_kind, rest_kind)
