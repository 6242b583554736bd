{% from "resolve/_chance.sql" import millionths %}
{% if earlier %}
-- The odds again, now that a pair counts for less if its other record is unlikely to have a partner.
{% else %}
-- The log odds that a record has a partner at all, by segment, from the evidence of each record's best pair. Each by_*
-- is a step of EM for one grouping of the segments, in which half a record either way keeps small groups near the rest.
{% endif %}
WITH best AS (
{% for side in pair.sides %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ side.number }} AS side, {{ side.name }}_segment AS segment, 1000 * LEAST(FLOOR(MAX(weight + other.log_share) * {{ db.real(0.001) }} + 0.5), 12) AS evidence
{% if earlier %}
    FROM {{ scored }} JOIN {{ earlier }} other ON other.side = {{ 3 - side.number }} AND other.segment = {{ side.other }}_segment
{% else %}
    FROM {{ scored }} CROSS JOIN (SELECT -FLOOR(1000 * LN(CAST(GREATEST({{ side.other }}_records, 1) AS {{ types.real }}))) AS log_share FROM {{ tmp(pair.name, "limits") }}) other
{% endif %}
{% if side not in pair.exclusive %}
    WHERE {{ side.column }} NOT IN (SELECT {{ side.column }} FROM {{ tmp(pair.name, "settled") }})
{% endif %}
    GROUP BY {{ side.column }}, {{ side.name }}_segment
{% endfor %}
),
paired AS (
    SELECT side, segment, evidence, COUNT(*) AS records FROM best GROUP BY side, segment, evidence
    UNION ALL SELECT side, segment, 12000, records FROM {{ tmp(pair.name, "settled_segments") }}
),
unpaired AS (
    SELECT s.side, s.segment, -20000 AS evidence, s.records - COALESCE(SUM(p.records), 0) AS records
    FROM {{ tmp(pair.name, "segments") }} s LEFT JOIN paired p ON p.side = s.side AND p.segment = s.segment GROUP BY s.side, s.segment, s.records
),
cells AS (
    SELECT c.side, c.segment, c.evidence, CAST(c.records AS {{ types.real }}) AS records, {{ "e.own_odds" if earlier else 0 }} AS odds
    FROM (SELECT * FROM paired UNION ALL SELECT * FROM unpaired) c{% if earlier %} JOIN {{ earlier }} e ON e.side = c.side AND e.segment = c.segment{% endif +%}
),
{% for step in steps %}
{{ step.name }} AS (
    SELECT side, segment, evidence, records, odds + FLOOR(1000 * LN((found + 500000) / (expected + 500000) * (total - expected + 500000) / (total - found + 500000)) + 0.5) AS odds
    FROM (SELECT g.*, SUM(records * {{ millionths("odds + evidence") }}) OVER (PARTITION BY side, kind) AS found,
        SUM(records * {{ millionths("odds") }}) OVER (PARTITION BY side, kind) AS expected, SUM(records * 1000000) OVER (PARTITION BY side, kind) AS total
        FROM (SELECT c.*, MOD(segment, 2){% if step.size %} + 2 * MOD({{ db.div("segment", step.unit) }}, {{ step.size }}){% endif %} AS kind FROM {% if loop.first %}cells{% else %}{{ loop.previtem.name }}{% endif %} c) g) sums
),
{% endfor %}
fitted AS (
    SELECT side, segment, MAX(odds) AS own_odds,
        FLOOR(1000 * LN(GREATEST(SUM(SUM(records * {{ millionths("odds + evidence") }})) OVER () / 2000000, 1))) AS log_links
    FROM {{ steps[-1].name }} GROUP BY side, segment
)
-- The left odds carry -ln of the number of links. log_share is ln of the chance that a given link has this record.
SELECT side, segment, own_odds, CAST(own_odds - (2 - side) * log_links AS {{ types.int }}) AS odds,
    -FLOOR(1000 * LN(1 + EXP({{ db.real(-0.001) }} * own_odds))) - log_links AS log_share
FROM fitted
