-- The pairs that each pass would make of all the residuals, as the samples tell.
WITH blocks AS (
    SELECT pass_no, CAST(SUM(2 - side) AS {{ types.real }}) * SUM(side - 1) AS pairs
    FROM {{ blocks.table("members") }} WHERE block_key IS NOT NULL GROUP BY pass_no, block_key
)
SELECT pass_no, SUM(pairs) * 1000000 / MAX(left_draws) * 1000000 / MAX(right_draws){{ " / 2" if pair.dedupe }} AS pairs
FROM blocks CROSS JOIN {{ draws }} GROUP BY pass_no
