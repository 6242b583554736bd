{% from "monitor/_figures.sql" import constants, rounded %}
-- What each pass found, and how many of the sampled known links it is the first to reach.
WITH passes AS (
    {{ constants(passes, {"pass_no": "number", "item": "text"}) | indent }}
),
yields AS (
    SELECT pass_no, SUM(pairs) AS scored, SUM(CASE status WHEN 'link' THEN pairs END) AS links,
        SUM(CASE status WHEN 'review' THEN pairs END) AS for_review,
        SUM(CASE status WHEN 'link' THEN pairs * 1000000 - millionths END) / 1000000 AS false_links
    FROM {{ tmp(pair.name, "bands") }} GROUP BY pass_no
)
SELECT item, p.pass_no, scored, links, for_review, {{ rounded("false_links", 1) }} AS false_links,
    (SELECT SUM(links) FROM {{ tmp(pair.name, "reached") }} WHERE origin = 'known' AND first_pass = p.pass_no) AS known_reached
FROM passes p LEFT JOIN yields y ON y.pass_no = p.pass_no
