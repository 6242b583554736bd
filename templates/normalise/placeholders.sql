{% macro style(text) %}CASE {{ text }} WHEN UPPER({{ text }}) THEN 'upper' WHEN LOWER({{ text }}) THEN 'lower' ELSE 'mixed' END{% endmacro %}
{% set words = rules.WORDS | map("literal") | join(", ") %}
-- The texts that stand for no value.
WITH filled AS (
    SELECT source, attribute, SUM(records) AS all_records, COUNT(*) AS texts FROM {{ tmp("typed") }} WHERE item IS NOT NULL GROUP BY source, attribute
),
listed AS (
    SELECT source, attribute, item, records, CASE WHEN UPPER(item) IN ({{ rules.MARKERS | map("literal") | join(", ") }}) THEN 'always'
        WHEN item IN ({{ words }}) THEN CASE WHEN val IS NULL THEN 'always' ELSE 'unlike' END
{% for (when, pattern), attributes in patterns.items() %}
        WHEN attribute IN ({{ attributes | listed("'", "'") }}) AND {{ db.matches("COALESCE(val, plain)", pattern) }} THEN '{{ when }}'
{% endfor %}
        END AS meaningless
    FROM {{ tmp("typed") }}
),
-- NA and nan are a name or a country where the column's other values are written like them.
likeness AS (
    SELECT w.source, w.attribute, w.item, w.records, SUM(o.records) AS others,
        SUM(CASE WHEN {{ style("o.item") }} = {{ style("w.item") }} THEN o.records ELSE 0 END) AS same_case,
        SUM(CASE WHEN LENGTH(o.item) = LENGTH(w.item) THEN o.records ELSE 0 END) AS same_length
    FROM (SELECT source, attribute, item, records FROM {{ tmp("typed") }} WHERE item IN ({{ words }})) w
    JOIN {{ tmp("typed") }} o ON o.source = w.source AND o.attribute = w.attribute AND o.item NOT IN ({{ words }})
    GROUP BY w.source, w.attribute, w.item, w.records
),
shared AS (
    SELECT source, attribute, item, people, ROW_NUMBER() OVER (PARTITION BY source, attribute ORDER BY people DESC) AS place
    FROM {{ tmp("typed") }} WHERE attribute IN ({{ seldom_shared | listed("'", "'") or "' '" }}) AND people > 1 AND val IS NOT NULL
),
found AS (
    SELECT l.source, l.attribute, item FROM listed l JOIN filled f ON f.source = l.source AND f.attribute = l.attribute
    WHERE meaningless = 'always' OR (meaningless = 'common' AND records >= {{ rules.FEW }} AND records * {{ rules.SUSPECT_ONE_IN }} >= all_records)
    UNION SELECT source, attribute, item FROM likeness
    WHERE 2 * same_case < others OR (2 * same_length < others AND records >= {{ rules.FEW }} AND records * {{ rules.WORD_ONE_IN }} >= others
        AND NOT (item = 'None' AND attribute IN ({{ categories | listed("'", "'") or "' '" }})))
    UNION SELECT s.source, s.attribute, s.item FROM shared s JOIN filled f ON f.source = s.source AND f.attribute = s.attribute
    LEFT JOIN shared usual ON usual.source = s.source AND usual.attribute = s.attribute AND usual.place = {{ rules.USUAL_PLACE }}
    WHERE texts >= {{ rules.VARIED }} AND s.people >= {{ rules.CROWD }} AND s.people >= {{ rules.TIMES_USUAL }} * COALESCE(usual.people, 1)
)
SELECT source, attribute, item FROM found{% if exempt %} WHERE attribute NOT IN ({{ exempt | listed("'", "'") }}){% endif %}
