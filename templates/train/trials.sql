{% from "match/blocks/_meeting.sql" import meeting %}
-- The pairs of the examples' records that share a block, and as stratum 0 random pairs, which show what strangers look like.
-- The strict pass is stratum 1. The pairs of the loose passes fall into the later ones, by their equal attributes.
WITH lots AS (SELECT 2 + {{ db.div("LEAST(COUNT(*), 1000)", 25) }} AS lots FROM {{ blocks.keyed[0] }}),
{% for side in pair.sides %}
{% set keyed = blocks.keyed[loop.index0] %}
random_{{ side.name }} AS (
    SELECT record_key, MOD(draw + {{ loop.index0 }}, lots) AS lot FROM {{ keyed }} CROSS JOIN lots
    WHERE CAST(draw AS {{ types.big }}) * (SELECT COUNT(*) FROM {{ keyed }}) < 1000 * (SELECT MAX(draw) + 1 FROM {{ keyed }})
){{ "," if loop.first }}
{% endfor %}
SELECT l.record_key AS left_record, r.record_key AS right_record, 0 AS stratum, 0 AS draw
FROM random_left l JOIN random_right r ON r.lot = l.lot{{ " AND r.record_key <> l.record_key" if pair.dedupe }}
{% for pass in blocks.passes %}
UNION ALL SELECT l.record_key, r.record_key, {% if loop.first %}1{% else %}2{% for name in pair.compared %} + CASE l.{{ name }}_code WHEN r.{{ name }}_code THEN 1 ELSE 0 END{% endfor %}{% endif %}, l.draw + r.draw
FROM {{ meeting(blocks, pass) }}
{% endfor %}
