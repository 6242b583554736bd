{% from "monitor/_figures.sql" import figures %}
-- What each pass found, and how many of the sampled known links it is the first to reach.
WITH passes AS (
    SELECT item, CAST(SUBSTR(item, 1, INSTR(item, '.') - 1) AS {{ types.small }}) AS pass_no FROM {{ db.texts(passes, "item") }} p
),
sums AS (
    SELECT item, p.pass_no, SUM(pairs) AS scored, SUM(links) AS links, SUM(for_review) AS for_review,
        ROUND(SUM(links) - SUM(linked_millionths) / 1000000, 1) AS false_links
    FROM passes p LEFT JOIN {{ tmp(pair.name, "bands") }} b ON b.pass_no = p.pass_no GROUP BY item, p.pass_no
),
yields AS (SELECT s.*, (SELECT SUM(links) FROM {{ tmp(pair.name, "reached") }} WHERE known = 1 AND first_pass = s.pass_no) AS known_reached FROM sums s)
{{ figures(pair.name | literal, "'passes'", "item", ["pass_no", "scored", "links", "for_review", "false_links", "known_reached"], "yields") }}
