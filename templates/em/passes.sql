-- The pairs of each pass.
SELECT pass_no, SUM(pairs) AS pairs FROM {{ blocks }} GROUP BY pass_no
