{% import "identify/_balance.sql" as balance %}
-- The pairs that share an identifier, or whose two identifiers a third source holds together.
-- A pair is doubtful if its equal names and dates do not outweigh its other ones.
{% for (left, right), routes in pair.routes_by_ends.items() %}
{{ "UNION " if not loop.first }}SELECT l.record_key AS left_record, r.record_key AS right_record,
    {%+ if pair.witnesses %}CASE WHEN {{ balance.by_codes(pair) }} <= 0 THEN 1 ELSE 0 END{% else %}0{% endif %} AS doubtful
FROM {{ pair.left.records }} l
{% if left == right %}
JOIN {{ pair.right.records }} r ON r.{{ right }}_hash = l.{{ left }}_hash{{ " AND l.record_key < r.record_key" if pair.dedupe }}
{% else %}
JOIN (
{% for route in routes %}
    {{ "UNION " if not loop.first }}SELECT {{ "DISTINCT " if loop.length == 1 }}{{ left }}_hash, {{ right }}_hash FROM {{ tmp(route.bridge.name, "records") }} WHERE {{ left }}_hash IS NOT NULL AND {{ right }}_hash IS NOT NULL
{%- for side, name in ((pair.left, left), (pair.right, right)) if side in small %} AND {{ name }}_hash IN (SELECT {{ name }}_hash FROM {{ side.records }}){% endfor +%}
{% endfor %}
) bridge ON bridge.{{ left }}_hash = l.{{ left }}_hash
JOIN {{ pair.right.records }} r ON r.{{ right }}_hash = bridge.{{ right }}_hash
{% endif %}
{% for side in pair.sides if side.flag %}
    AND {{ side.alias }}.{{ side.flag }} = 1
{% endfor %}
{% if pair.repeatable %}
WHERE NOT EXISTS (SELECT 1 FROM {{ tmp(pair.name, "placeholders") }} WHERE identifier_hash = l.{{ left }}_hash)
{% if left != right %}
    AND NOT EXISTS (SELECT 1 FROM {{ tmp(pair.name, "placeholders") }} WHERE identifier_hash = r.{{ right }}_hash)
{% endif %}
{% endif %}
{% else %}
SELECT record_key AS left_record, record_key AS right_record, 0 AS doubtful FROM {{ pair.left.records }} WHERE 1 = 0
{% endfor %}
