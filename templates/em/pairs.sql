{% from "em/_side.sql" import of_side, key %}
{% set codes = pair.compared | listed("COALESCE(", "_code, 0)") %}
{% set crowd = "PARTITION BY pass_no, b ORDER BY draw, %s, record_key" % codes %}
-- The pairs of the starting passes, random pairs, and those that someone has decided.
SELECT left_record, right_record, 1 AS kind FROM (
    SELECT left_record, right_record FROM {{ tmp(pair.name, "known") }} WHERE 1 = 0
{% for pass in passes %}
    UNION SELECT l.record_key, r.record_key
    FROM (SELECT record_key, draw, {{ key(pass) }} AS b FROM {{ sample }} p) l
    JOIN {{ blocks }} k ON k.pass_no = {{ pass.number }} AND k.b = l.b AND k.pairs > 0
    JOIN (SELECT record_key, draw, {{ key(pass) }} AS b FROM {{ of_side(pair.right) }} p) r ON r.b = k.b
{% if pair.dedupe %}
    WHERE (l.draw - r.draw) * (2 * MOD(l.draw + r.draw, 2) - 1) > 0 OR (l.draw = r.draw AND l.record_key < r.record_key)
{% endif %}
{% endfor %}
{% if pair.dedupe %}
    UNION SELECT previous_key, record_key FROM (
        SELECT record_key, LAG(record_key) OVER ({{ crowd }}) AS previous_key, ROW_NUMBER() OVER ({{ crowd }}) AS place
        FROM (
{% for pass in passes %}
            {{ "UNION ALL " if not loop.first }}SELECT k.pass_no, k.b, p.* FROM {{ sample }} p
            JOIN {{ blocks }} k ON k.pass_no = {{ pass.number }} AND k.pairs = 0 AND k.b = {{ key(pass) }}
{% endfor %}
        ) crowded
    ) queued
    WHERE place BETWEEN 2 AND 20
{% endif %}
) blocked
UNION ALL SELECT l.record_key, r.record_key, 2
{% for side in pair.sides %}
{{ "FROM" if loop.first else "JOIN" }} (
    SELECT record_key, MOD(ROW_NUMBER() OVER (ORDER BY draw, {{ codes }}), {{ lots }}) AS lot
    FROM {{ of_side(side) }} p WHERE {{ "draw" if loop.first else "999999 - draw" }} < {{ draws[loop.index0] }}
) {{ side.alias }}
{% endfor %}
ON r.lot = l.lot{{ " AND r.record_key <> l.record_key" if pair.dedupe }}
{% for decided in (tmp(pair.name, "known"), tmp(pair.name, "cannot_link")) %}
UNION ALL SELECT left_record, right_record, {{ 2 + loop.index }} FROM {{ decided }}
WHERE (SELECT COUNT(*) FROM {{ decided }}) <= 20000 OR left_record IN (SELECT record_key FROM {{ sample }})
{% endfor %}
