{% from "monitor/_figures.sql" import near_misses, times %}
{% set fewest_known = 200 %}
{# Chao's ratio is capped where few links are rarely reached. The cap is looser for a fit to known links, since
   only the other fits raise their near misses to stand for what lies beyond. #}
{% set result, reached = tmp(pair.name, "result"), tmp(pair.name, "reached") %}
-- False and missed links. The probabilities give those among the scored pairs. The passes lose the same share as of the
-- known links, raised as far as the model's links are sloppier; with few known links, Chao's estimate.
WITH scored AS (
    SELECT COALESCE(SUM(links), 0) AS model_links, COALESCE(SUM(millionths), 0) / 1000000 AS expected,
        COALESCE(SUM(linked_millionths), 0) / 1000000 AS correct, SUM(review_millionths) / 1000000 AS in_review,
{% if shortfall > 1 %}
        COALESCE(SUM({{ near_misses(shortfall) }}), 0) / 1000000 AS near_misses,
{% endif %}
{% if from_known_links %}
        SUM(CASE WHEN band < 14 THEN millionths ELSE 0 END) / 1000000 AS under_1,
        SUM(CASE WHEN band BETWEEN 14 AND 19 THEN millionths ELSE 0 END) / 1000000 AS from_1,
        SUM(CASE WHEN band BETWEEN 20 AND 25 THEN millionths ELSE 0 END) / 1000000 AS from_4,
{% endif %}
    FROM {{ tmp(pair.name, "bands") }}
),
tried_links AS (
    SELECT SUM(links) AS known_sampled, SUM(links * (1 - SIGN(first_pass))) AS known_lost,
        SUM(links * SIGN(first_pass) * weak) AS known_weak FROM {{ reached }} WHERE known = 1
),
found AS (SELECT known, SUM(links) AS links, SUM(once) AS once, SUM(twice) AS twice, SUM(damaged) AS damaged FROM {{ reached }} WHERE first_pass > 0 AND weak = 0 GROUP BY known),
{% if pair.routes and not pair.dedupe %}
set_aside AS (  -- A contradicted identifier is a lost link if its pair was not scored, and neither record was linked.
    SELECT COUNT(*) AS stranded FROM {{ tmp(pair.name, "contradicted") }} c
    WHERE NOT EXISTS (SELECT 1 FROM {{ result }} x WHERE x.left_record = c.left_record AND (status = 'link' OR x.right_record = c.right_record))
        AND NOT EXISTS (SELECT 1 FROM {{ result }} x WHERE x.right_record = c.right_record AND status = 'link')
),
{% else %}
set_aside AS (SELECT 0 AS stranded FROM {{ db.one_row }}),
{% endif %}
marks AS (
    SELECT k.links AS kept, CASE WHEN k.links >= {{ fewest_known }} THEN 1 ELSE 0 END AS from_known,
{% for mark in ("once", "damaged") %}
        (m.{{ mark }} / m.links + 3 / LEAST(m.links, k.links)) / (k.{{ mark }} / k.links + 3 / LEAST(m.links, k.links)) AS more_{{ mark }},
{% endfor %}
        m.once / m.links * LEAST((m.once - 1) / (2 * m.twice + 2), {{ "SQRT" if from_known_links }}((m.once + m.twice) / m.links)) AS chao
    FROM {{ db.one_row }} LEFT JOIN found k ON k.known = 1 LEFT JOIN found m ON m.known = 0
),
losses AS (
    SELECT t.*, s.*, i.*, stranded, from_known, stranded + expected * COALESCE(CASE from_known WHEN 0 THEN chao
{% if held_out %}
        -- If the passes were learned from these very links, their loss on held-out examples may be greater.
        ELSE (GREATEST(known_lost / kept, CASE WHEN known_links = {{ held_out.known_links }} AND 2 * kept > known_links THEN {{ held_out.loss }} ELSE 0 END) + known_weak / kept
{% else %}
        ELSE ((known_lost + known_weak) / kept
{% endif %}
        + stranded / GREATEST(known_links, kept)) * SQRT(more_once * more_damaged) END, 0) AS lost,
{% if from_known_links %}
        -- Links thin out steadily as the log odds fall. If known links are cleaner, the model expects too few down there.
        COALESCE(GREATEST(from_1 * from_1 / GREATEST(from_4 - from_1, from_1 / 1.5, 10) - under_1, 0)
            * CASE from_known WHEN 0 THEN 1 ELSE LEAST(GREATEST(4 * more_damaged - 5, 0), 1) END, 0) AS underrated
{% else %}
        0 AS underrated
{% endif %}
    FROM {{ tmp(pair.name, "totals") }} t CROSS JOIN scored s CROSS JOIN tried_links i CROSS JOIN set_aside CROSS JOIN marks
)
SELECT l.*, ROUND({% if overconfidence > 1 %}LEAST({{ times(overconfidence) }}(model_links - correct), model_links){% else %}model_links - correct{% endif %}, 1) AS false_links,
    ROUND({{ "near_misses" if shortfall > 1 else "(expected - correct)" }} + underrated + lost, 1) AS missed_links,
    ROUND({% if shortfall > 1 %}GREATEST(links + near_misses - {{ overconfidence }} * (model_links - correct), 0){% else %}links + expected - model_links{% endif %} + underrated + lost, 1) AS true_links FROM losses l
