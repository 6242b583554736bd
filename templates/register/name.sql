{# Entity ids. An id goes to the entity that has most of its records. An entity that wins several keeps
   the one with most records, and the others are retired for good. The rest take numbers never used.

   tmp_register_owner (rn, src, entity) tmp_register_events (event, entity, successor, record_no) #}
{% import "register/store.sql" as store %}
{% set t = store.t %}

{% call db.create(t("votes"), "ids whose records have moved") %}
WITH moved AS (SELECT DISTINCT ent, was FROM {{ t("member") }} WHERE ent <> -was)
SELECT v.*, ROW_NUMBER() OVER (PARTITION BY ent ORDER BY lost, n DESC, was) AS place
FROM (
    SELECT ent, was, n,
        LEAST(ROW_NUMBER() OVER (PARTITION BY was ORDER BY n DESC, CASE WHEN ent = -was THEN 0 ELSE 1 END, first_rn) - 1, 1) AS lost
    FROM (
        SELECT ent, was, COUNT(*) AS n, MIN(rn) AS first_rn FROM {{ t("member") }}
        WHERE was IN (SELECT was FROM moved UNION SELECT -ent FROM moved WHERE ent < 0)
        GROUP BY ent, was
    ) counted
) v
{% endcall %}
{% call db.create(t("last")) %}
SELECT GREATEST(
    (SELECT COALESCE(MAX(last_entity), 0) FROM {{ store.loads }}),
    (SELECT COALESCE(MAX(was), 0) FROM {{ t("rec") }}),
    (SELECT COALESCE(MAX(entity), 0) FROM {{ t("absent") }})) AS entity
FROM {{ db.one_row }}
{% endcall %}
{% call db.create(t("names"), "give ids to new entities") %}
SELECT ent, was AS entity FROM {{ t("votes") }} WHERE place = 1 AND lost = 0
UNION ALL
SELECT ent, (SELECT entity FROM {{ t("last") }}) + ROW_NUMBER() OVER (ORDER BY ent)
FROM (
    SELECT ent FROM {{ t("votes") }} WHERE place = 1 AND lost = 1
    UNION ALL SELECT ent FROM {{ t("groups") }} g WHERE ent > 0 AND NOT EXISTS (SELECT 1 FROM {{ t("votes") }} v WHERE v.ent = g.ent)
) unnamed
{% endcall %}
{% call db.create(t("owner")) %}
SELECT m.rn, m.src, COALESCE(n.entity, -m.ent) AS entity FROM {{ t("member") }} m LEFT JOIN {{ t("names") }} n ON n.ent = m.ent
{% endcall %}
{% call db.insert(t("last")) %}SELECT COALESCE(MAX(entity), 0) FROM {{ t("names") }}{% endcall %}

{% call db.create(t("events"), "merges, splits and reissued ids") %}
SELECT {{ db.cast("CASE WHEN v.lost = 1 THEN 'split' ELSE 'merge' END", "label") }} AS event, v.was AS entity, n.entity AS successor,
    {{ db.cast("NULL", "int") }} AS record_no
FROM {{ t("votes") }} v JOIN {{ t("names") }} n ON n.ent = v.ent
WHERE v.was <> n.entity
UNION
SELECT {{ db.cast("'reissue'", "label") }}, s.was, o.entity, s.rn
FROM {{ t("reissued") }} x JOIN {{ t("rec") }} s ON s.rn = x.rn AND s.state = 2 JOIN {{ t("owner") }} o ON o.rn = x.rn
WHERE o.entity <> s.was
{% endcall %}
{% call db.create(t("away")) %}
SELECT a.record_no, a.source_name, COALESCE(e.successor, a.entity) AS entity, a.since, a.version_no, a.print_all, a.print_core
FROM {{ t("absent") }} a LEFT JOIN {{ t("events") }} e ON e.entity = a.entity AND e.event = 'merge'
{% endcall %}
{% call db.create(t("unmade")) %}
SELECT x.* FROM (SELECT DISTINCT * FROM {{ t("aside") }}) x
JOIN {{ t("owner") }} a ON a.rn = x.l
JOIN {{ t("owner") }} b ON b.rn = x.r
WHERE a.entity <> b.entity
{% endcall %}
{{ store.drop("weights sample settled votes names member groups absent aside reissued") }}
