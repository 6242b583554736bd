-- The links and the pairs for review, by method.
SELECT method AS item, COUNT(CASE status WHEN 'link' THEN 1 END) AS links, COUNT(CASE status WHEN 'review' THEN 1 END) AS for_review
FROM {{ tmp(pair.name, "result") }} GROUP BY method
