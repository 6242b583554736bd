-- How many partners each sampled record would get in each pass.
WITH sampled AS (
    SELECT side, pass_no, record_key, NULLIF(COALESCE(part_key, block_key), 0) AS joined_on
    FROM (SELECT m.* FROM {{ blocks.table("members") }} m CROSS JOIN {{ tmp(pair.name, "limits") }} WHERE MOD(draw, CASE side WHEN 1 THEN left_one_in ELSE right_one_in END) = 0) m
    LEFT JOIN {{ blocks.table("oversized") }} USING (side, pass_no, record_key, block_key)
),
blocks AS (
    SELECT side, pass_no, COALESCE(part_key, block_key) AS joined_on, COUNT(*){{ " - 1" if blocks.one_side }} AS partners
    FROM {{ blocks.table("members") }} LEFT JOIN {{ blocks.table("oversized") }} USING (side, pass_no, record_key, block_key)
    WHERE COALESCE(part_key, block_key) IN (SELECT joined_on FROM sampled) GROUP BY side, pass_no, COALESCE(part_key, block_key)
)
SELECT s.side, pass_no, record_key, SUM(partners) AS partners FROM blocks b JOIN sampled s USING (pass_no, joined_on)
WHERE {{ "partners > 0" if blocks.one_side else "b.side <> s.side" }} GROUP BY s.side, pass_no, record_key
