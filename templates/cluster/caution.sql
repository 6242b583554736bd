-- The highest logit that is too low for a precision of {{ pair.spec.precision }}, if any: the
-- expected false links, with two standard deviations to spare, must be few enough.
WITH scores AS (
    SELECT weight + {{ prior }} AS logit, COUNT(*) AS links FROM {{ tmp(pair.name, "scored") }}
    WHERE weight + {{ prior }} >= {{ pair.logit("threshold") }} GROUP BY weight
),
running AS (
    SELECT logit, SUM(links) OVER (ORDER BY logit DESC) + (SELECT COUNT(*) FROM {{ tmp(pair.name, "known") }}) AS links,
        {{ overconfidence }} * SUM(links * FLOOR(1000000 / (1 + EXP(logit * {{ db.real(0.001) }})) + 0.5)) OVER (ORDER BY logit DESC) / 1000000 AS wrong
    FROM scores
),
judged AS (
    SELECT logit, MAX(CASE WHEN wrong + 2 * SQRT(wrong) <= links * (1 - {{ db.real(pair.spec.precision) }}) THEN 1 ELSE 0 END) OVER (ORDER BY logit) AS reached
    FROM running
)
SELECT MAX(logit) AS too_low FROM judged WHERE reached = 0
