{% from "monitor/_figures.sql" import times %}
-- What each pass found, and how many of the sampled known links it is the first to reach.
WITH passes AS (SELECT item, CAST(SUBSTR(item, 1, INSTR(item, '.') - 1) AS {{ types.small }}) AS pass_no FROM {{ db.texts(passes, "item") }} p),
firsts AS (SELECT first_pass, SUM(links) AS known_reached FROM {{ tmp(pair.name, "reached") }} WHERE known = 1 GROUP BY first_pass)
SELECT item, p.pass_no, known_reached, SUM(pairs) AS scored, SUM(links) AS links, SUM(for_review) AS for_review,
    ROUND({{ times(overconfidence) }}SUM(links * 1000000 - linked_millionths) / 1000000, 1) AS false_links
FROM passes p LEFT JOIN firsts ON first_pass = p.pass_no LEFT JOIN {{ tmp(pair.name, "bands") }} b ON b.pass_no = p.pass_no GROUP BY item, p.pass_no, known_reached
