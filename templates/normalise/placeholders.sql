{% set words = rules.WORDS | map("literal") | join(", ") %}
{% set people %}{% if repeating %}CASE WHEN source IN ({{ repeating | listed("'", "'") }}) AND NOT {{ db.matches("val", rules.IMPERSONAL) }} THEN people ELSE records END{% else %}records{% endif %}{% endset %}
-- The texts that stand for no value: listed ones, NA and its like unless the column's other values are written like
-- them, and values that improbably many people share.
WITH listed AS (
    SELECT source, attribute, item, records, CASE item WHEN UPPER(item) THEN 1 WHEN LOWER(item) THEN 2 ELSE 3 END AS letter_case,
        CASE WHEN UPPER(item) IN ({{ rules.MARKERS | map("literal") | join(", ") }}) OR {{ db.matches("plain", rules.UNSTATED) }} THEN 'always'
        WHEN item IN ({{ words }}) THEN CASE WHEN val IS NULL OR item IN ('NaN', 'NaT') THEN 'always' ELSE 'unlike' END
{% for (when, pattern), attributes in patterns.items() %}
        WHEN attribute IN ({{ attributes | listed("'", "'") }}) AND {{ db.matches("COALESCE(val, plain)", pattern) }} THEN '{{ when }}'
{% endfor %}
        END AS meaningless
    FROM {{ tmp("typed") }} WHERE item IS NOT NULL
),
shapes AS (
    SELECT source, attribute, letter_case, LENGTH(item) AS letters, SUM(records) AS records FROM listed WHERE meaningless IS NULL GROUP BY source, attribute, letter_case, LENGTH(item)
){% if seldom_shared %},
placed AS (
    SELECT source AS origin, attribute AS held, {{ people }} AS holders, SUM(COUNT(*)) OVER (PARTITION BY source, attribute ORDER BY {{ people }} DESC) AS place
    FROM {{ tmp("typed") }} WHERE attribute IN ({{ seldom_shared | listed("'", "'") }}) AND val IS NOT NULL GROUP BY source, attribute, {{ people }}
),
usual AS (SELECT origin, held, MAX(holders) AS holders FROM placed WHERE place >= {{ rules.USUAL_PLACE }} GROUP BY origin, held HAVING MAX(place) >= {{ rules.VARIED }}){% endif +%}
SELECT l.source, l.attribute, item FROM listed l LEFT JOIN shapes s ON s.source = l.source AND s.attribute = l.attribute
WHERE meaningless IS NOT NULL{% if exempt %} AND l.attribute NOT IN ({{ exempt | listed("'", "'") }}){% endif %} GROUP BY l.source, l.attribute, item, l.records, meaningless
HAVING meaningless = 'always' OR (meaningless = 'common' AND l.records >= {{ rules.FEW }} AND l.records * {{ rules.SUSPECT_ONE_IN }} >= COALESCE(SUM(s.records), 0))
    OR (meaningless = 'unlike' AND (SUM(CASE s.letter_case WHEN l.letter_case THEN 1 ELSE -1 END * s.records) < 0
        OR (SUM(CASE s.letters WHEN LENGTH(item) THEN 1 ELSE -1 END * s.records) < 0 AND l.records >= {{ rules.FEW }} AND l.records * {{ rules.WORD_ONE_IN }} >= SUM(s.records)
{%- if categories %} AND NOT (item = 'None' AND l.attribute IN ({{ categories | listed("'", "'") }})){% endif %})))
{% if seldom_shared %}
UNION SELECT source, attribute, item FROM {{ tmp("typed") }} JOIN usual ON origin = source AND held = attribute WHERE val IS NOT NULL AND {{ people }} >= GREATEST({{ rules.CROWD }}, {{ rules.TIMES_USUAL }} * holders)
{% endif %}
