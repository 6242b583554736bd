{% from "monitor/_figures.sql" import rounded %}
-- For each band, its pairs, and the errors to expect if it and all above it were linked.
WITH bands AS (
    SELECT band, SUM(pairs) AS pairs, SUM(millionths) AS millionths, SUM(CASE status WHEN 'link' THEN pairs END) AS links,
        SUM(CASE status WHEN 'review' THEN pairs END) AS for_review, SUM(CASE status WHEN 'rival' THEN pairs END) AS rivals
    FROM {{ tmp(pair.name, "bands") }} GROUP BY band
),
running AS (
    SELECT b.*, e.links - e.model_links + SUM(pairs) OVER (ORDER BY band DESC) AS accepted,
        SUM(pairs * 1000000 - millionths) OVER (ORDER BY band DESC) / 1000000 AS wrong,
        e.lost + (SUM(millionths) OVER (ORDER BY band) - millionths) / 1000000 AS missed
    FROM bands b CROSS JOIN {{ tmp(pair.name, "errors") }} e
)
SELECT 'band ' || {{ db.text("band") }} AS item, band / 2 - 6 AS logit, links, for_review, rivals, accepted,
    {{ rounded("wrong", 1) }} AS false_links, {{ rounded("missed", 1) }} AS missed_links,
    1 - {{ rounded("wrong / NULLIF(accepted, 0)", 6) }} AS expected_precision,
    1 - {{ rounded("missed / NULLIF(accepted - wrong + missed, 0)", 6) }} AS expected_recall
FROM running
