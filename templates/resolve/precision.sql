-- The logit up to which links go back to review, so that the false ones to expect, with two standard deviations to
-- spare, leave a precision of {{ pair.spec.precision }}.
WITH by_logit AS (
    SELECT logit, COUNT(*) AS links, SUM(1000000 - FLOOR(probability * 1000000 + 0.5)) AS false_millionths
    FROM {{ links }} WHERE status = 'link' GROUP BY logit
),
running AS (
    SELECT logit, SUM(links) OVER (ORDER BY logit DESC NULLS FIRST) AS links,
        {{ overconfidence | default(1) }} * SUM(false_millionths) OVER (ORDER BY logit DESC NULLS FIRST) / 1000000 AS false_links
    FROM by_logit
),
reached AS (
    SELECT logit, MAX(CASE WHEN false_links + 2 * SQRT(false_links) <= links * (1 - {{ db.real(pair.spec.precision) }}) THEN 1 ELSE 0 END) OVER (ORDER BY logit) AS enough
    FROM running
)
SELECT MAX(logit) AS too_low FROM reached WHERE enough = 0
