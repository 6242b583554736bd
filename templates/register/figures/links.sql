-- The links that were proposed, by method.
SELECT method AS item, SUM(links) AS proposed FROM {{ own("made") }} GROUP BY method
