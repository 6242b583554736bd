-- The scored pairs by pass, and by log odds in halves from -6 to 12. Sums of whole millionths have no order.
WITH scored AS (
    SELECT status, pass_no, {{ db.div("LEAST(GREATEST(logit, -6000), 12000) + 6000", 500) }} AS band,
        CAST(ROUND(probability * 1000000) AS {{ types.big }}) AS millionths FROM {{ tmp(pair.name, "result") }} WHERE logit IS NOT NULL
)
SELECT pass_no, band, COUNT(*) AS pairs, COUNT(CASE status WHEN 'link' THEN 1 END) AS links,
    COUNT(CASE status WHEN 'review' THEN 1 END) AS for_review, SUM(millionths) AS millionths,
    SUM(CASE status WHEN 'link' THEN millionths ELSE 0 END) AS linked_millionths,
    SUM(CASE status WHEN 'review' THEN millionths ELSE 0 END) AS review_millionths FROM scored GROUP BY pass_no, band
