{% set names = search.pair.compared | listed("'", "'") %}
{% macro typo(edits) %}CAST(CASE {{ edits }}{% for times in typos %} WHEN {{ loop.index0 }} THEN {{ times }}{% endfor %} ELSE 0 END AS {{ types.big }}){% endmacro %}
-- The register's values that are near the given ones. One typing error leaves the start or the end as it was. `gain` is
-- by how few records come as near. Those that hold a `seed` are looked at. `typed` is ln of how much likelier the given
-- value is to be typed for one who holds this, than for anyone.
WITH halved AS (
    SELECT s.*, SUBSTR(val, 1, half) AS opening, SUBSTR(val, letters - half + 1) AS ending FROM (
        SELECT DISTINCT attribute, val, LENGTH(val) AS letters, CAST(GREATEST({{ db.div("LENGTH(val) - 1", 2) }}, 1) AS {{ types.int }}) AS half FROM {{ own("sought") }}
        WHERE attribute IN ({{ search.loose | listed("'", "'") or "NULL" }})
    ) s
),
alike AS (
    SELECT s.attribute, s.val, h.code, h.records, CASE WHEN {{ db.matches("h.item || s.val", "[^ -~]") }} THEN 2 ELSE LEAST({{ db.edit_distance("h.item", "s.val") }}, 3) END AS edits
    FROM {{ stored("holders") }} h JOIN halved s ON s.attribute = h.term
    WHERE h.term IN ({{ search.loose | listed("'", "'") or "NULL" }}) AND ABS(LENGTH(h.item) - letters) <= GREATEST(letters / 4, 1) AND h.item <> s.val
        AND (SUBSTR(h.item, 1, half) = opening OR SUBSTR(h.item, GREATEST(LENGTH(h.item) - half + 1, 1)) = ending)
),
nearby AS (
    SELECT id, attribute, code, records, LEAST(MIN(edits), 3) AS edits FROM (
        SELECT s.id, s.attribute, a.code, a.records, a.edits + s.errors AS edits FROM alike a JOIN {{ own("sought") }} s ON s.attribute = a.attribute AND s.val = a.val
        UNION ALL SELECT s.id, s.attribute, h.code, h.records, s.errors FROM {{ stored("holders") }} h JOIN {{ own("sought") }} s ON s.attribute = h.term AND s.val = h.item WHERE h.term IN ({{ names }})
    ) ways GROUP BY id, attribute, code, records
),
-- Where nearly every person has a value of their own, a stranger seldom has a known one.
totals AS (
    SELECT item AS attribute, CAST(records AS {{ types.real }}) AS everyone,
        LEAST(GREATEST(2 - 2 * CAST(code AS {{ types.real }}) * MAX(records) OVER () / records / (SELECT SUM(records) FROM {{ stored("holders") }} WHERE term = 'all.sources'), {{ least_shared }}), 1) AS known
    FROM {{ stored("holders") }} WHERE term = 'all.records'
),
counted AS (
    SELECT n.id, n.attribute, n.code, n.edits, everyone, CASE WHEN n.records <= {{ few }} THEN known ELSE 1 END AS known, SUM(n.records) OVER (PARTITION BY n.id, n.attribute ORDER BY n.edits) AS as_near,
        SUM(n.records * {{ typo("n.edits") }}) OVER (PARTITION BY n.id, n.attribute) AS typed_so,
        SUM(CASE WHEN n.edits < 2 THEN n.records END) OVER (PARTITION BY n.id, n.attribute) AS close_by
    FROM nearby n JOIN totals t ON t.attribute = n.attribute
)
SELECT id, attribute, code, ROUND(LN(everyone / as_near), 1) + CASE edits{% for worth in closeness %} WHEN {{ loop.index0 }} THEN {{ worth }}{% endfor %} END AS gain,
    CASE WHEN edits < {{ typos | length }} THEN ROUND(LN(everyone * {{ typo("edits") }} / typed_so / known), 2) END AS typed,
    CASE WHEN as_near <= {{ rare }} OR close_by = MIN(close_by) OVER (PARTITION BY id) AND (as_near <= close_by OR as_near * {{ one_in }} <= everyone) THEN 1 ELSE 0 END AS seed
FROM counted
