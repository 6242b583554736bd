-- The trials to compare, by kind. A stratum of the loose passes that has very many is sampled, and each pair kept stands for several.
-- Every pair that a reviewer kept apart is an example of two people.
{% set cannot_link = tmp(pair.name, "cannot_link") %}
WITH rates AS (
    SELECT stratum, CAST(CASE WHEN stratum < 2 THEN 1 ELSE 1 + {{ db.div("COUNT(*)", "most") }} END AS {{ types.int }}) AS one_in
    FROM {{ trials }} CROSS JOIN (SELECT GREATEST({{ db.div("COUNT(*)", 3) }}, {{ most }}) AS most FROM {{ examples }} WHERE focal = 1) bound GROUP BY stratum, most
),
apart AS (
    SELECT left_record, right_record FROM {{ cannot_link }}
{% if pair.dedupe %}
    UNION ALL SELECT right_record, left_record FROM {{ cannot_link }}
{% endif %}
)
SELECT t.left_record, t.right_record,
    CASE WHEN t.stratum = 0 THEN {{ kinds.stranger }} WHEN e.focal IS NULL THEN {{ kinds.other }} ELSE {{ kinds.link }} END AS kind,
    CASE WHEN e.focal IS NULL THEN one_in ELSE 1 END AS stands_for
FROM {{ trials }} t
JOIN rates ON rates.stratum = t.stratum
LEFT JOIN (SELECT * FROM {{ examples }} WHERE focal = 1) e ON e.left_record = t.left_record AND e.right_record = t.right_record
WHERE CASE WHEN e.focal IS NULL THEN MOD(t.draw, one_in) WHEN t.stratum > 0 THEN 0 END = 0
    AND NOT EXISTS (SELECT 1 FROM apart WHERE apart.left_record = t.left_record AND apart.right_record = t.right_record)
UNION ALL SELECT left_record, right_record, {{ kinds.other }}, 1 FROM apart
