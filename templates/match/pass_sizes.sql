-- The size of each pass that has been counted.
SELECT 'pass ' || pass_no AS item, SUM(partners) * MAX(left_one_in){{ " / 2" if pair.dedupe }} AS pairs, MAX(partners) AS most_partners, COUNT(*) * MAX(left_one_in){{ " / 2" if pair.dedupe }} AS blocked_records
FROM {{ tmp(pair.name, "reach") }} CROSS JOIN {{ tmp(pair.name, "limits") }} WHERE side = 1 AND pass_no > 0 GROUP BY pass_no
