-- What is published of a pair, for each two years. The totals tell one run's result from another's.
SELECT left_year, right_year, COUNT(*) AS pairs, COUNT(CASE WHEN status = 'link' THEN 1 END) AS links,
    COUNT(CASE WHEN method = 'verdict' THEN 1 END) AS by_verdict, SUM(logit) AS logits
FROM {{ kept("scored", name) }} GROUP BY left_year, right_year
