{# Labels join tmp_<pair>_known and tmp_<pair>_apart. Those that name entities also fill
   tmp_<pair>_labelled (side, rn, entity): the pairs that they keep apart are too many to list.
   A deduplication has only the side 'l'. #}
{% import "dialects/duckdb/_files.sql" as read %}
{% import "normalise/rows.sql" as rows %}
{% set P, file = pair.name, layout.origin.name %}
{% set given, labelled, judged = tmp(P, "given"), tmp(P, "labelled"), tmp(P, "judged") %}
{% set yes, no = ["1", "TRUE", "T", "YES", "Y", "MATCH"], ["0", "FALSE", "F", "NO", "N", "NON_MATCH"] %}

{% call db.create(given, "read the labels") %}
SELECT
{% for name, actual in columns.items() %}
    NULLIF(TRIM({{ db.text(actual | quoted) }}), '') AS x_{{ name }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ read.relation(layout) }} f
{% endcall %}

{% if "entity" in columns %}
{% call db.create(labelled) %}
{% for side in pair.sides[:stems | length] %}
{{ "UNION ALL " if not loop.first }}SELECT DISTINCT '{{ side.column }}' AS side, i.rn, g.x_entity AS entity
FROM {{ given }} g JOIN {{ rows.ids(side.source) }} i ON TRIM(i.id) = g.x_id
WHERE LOWER(g.x_source) = LOWER({{ stems[loop.index0] | literal }}) AND g.x_entity IS NOT NULL
{% endfor %}
{% endcall %}
{% call db.check() %}
SELECT {{ (file ~ " puts one record in two entities. Give each record one row.") | literal }} AS message
FROM {{ labelled }} GROUP BY side, rn HAVING COUNT(*) > 1
{% endcall %}
{% call db.create(judged) %}
SELECT a.rn AS l, b.rn AS r, 1 AS same
FROM {{ labelled }} a JOIN {{ labelled }} b ON b.entity = a.entity
WHERE {{ "a.rn < b.rn" if pair.dedupe else "a.side = 'l' AND b.side = 'r'" }}
{% endcall %}
{% else %}
{% call db.check() %}
SELECT {{ (file ~ ", column match: write 1 or 0, true or false, or yes or no.") | literal }} AS message
FROM {{ given }} WHERE UPPER(x_match) NOT IN ({{ (yes + no) | map("literal") | join(", ") }})
{% endcall %}
{% call db.create(labelled) %}
SELECT 'l' AS side, l AS rn, method AS entity FROM {{ tmp(P, "known") }} WHERE 1 = 0
{% endcall %}
{% call db.create(judged) %}
SELECT {{ "LEAST(a.rn, b.rn) AS l, GREATEST(a.rn, b.rn) AS r" if pair.dedupe else "a.rn AS l, b.rn AS r" }},
    CASE WHEN UPPER(g.x_match) IN ({{ yes | map("literal") | join(", ") }}) THEN 1 ELSE 0 END AS same
FROM {{ given }} g
JOIN {{ rows.ids(pair.left.source) }} a ON TRIM(a.id) = g.x_left_id
JOIN {{ rows.ids(pair.right.source) }} b ON TRIM(b.id) = g.x_right_id
WHERE g.x_match IS NOT NULL{{ " AND a.rn <> b.rn" if pair.dedupe }}
{% endcall %}
{% call db.check() %}
SELECT {{ (file ~ " calls one pair both a match and not a match. Give each pair one row.") | literal }} AS message
FROM {{ judged }} GROUP BY l, r HAVING MIN(same) < MAX(same)
{% endcall %}
{% endif %}

{% call db.insert(tmp(P, "known"), columns=("l", "r", "method")) %}
SELECT DISTINCT l, r, 'label' FROM {{ judged }} WHERE same = 1
{% endcall %}
{% call db.insert(tmp(P, "apart"), columns=("l", "r")) %}
SELECT DISTINCT l, r FROM {{ judged }} WHERE same = 0
{% endcall %}
{% call db.query("labels") %}
SELECT (SELECT COUNT(*) FROM {{ labelled if "entity" in columns else judged }}) AS used, COUNT(*) AS matches
FROM {{ tmp(P, "known") }} WHERE method = 'label'
{% endcall %}
{{ db.drop(given) }}
{{ db.drop(judged) }}
