-- The links that need no model. An identifier settles nothing for a record that it ties to two people: to two that the
-- attributes do not confirm, or to two credible ones in a source without duplicates.
WITH credible AS (
    SELECT left_record, right_record FROM {{ identified }} i
    WHERE NOT EXISTS (SELECT 1 FROM {{ tmp(pair.name, "set_aside") }} s WHERE s.left_record = i.left_record AND s.right_record = i.right_record)
),
{% for side in pair.sides %}
disputed_{{ side.name }} AS (
{% if pair.dedupe %}
    SELECT record_key FROM (
        SELECT left_record AS record_key FROM {{ tmp(pair.name, "unconfirmed") }} UNION ALL SELECT right_record FROM {{ tmp(pair.name, "unconfirmed") }}
    ) ends GROUP BY record_key HAVING COUNT(*) > 1
{% else %}
    SELECT {{ side.column }} AS record_key FROM {{ tmp(pair.name, "unconfirmed") }} GROUP BY {{ side.column }} HAVING COUNT(*) > 1
{% endif %}
{% if side in pair.exclusive %}
    UNION ALL SELECT {{ side.column }} FROM credible GROUP BY {{ side.column }} HAVING COUNT(*) > 1
{% endif %}
){{ "," if loop.first }}
{% endfor %}
SELECT left_record, right_record, CAST('identifier' AS {{ types.label }}) AS method FROM credible c
{% for side in pair.sides %}
{{ "WHERE" if loop.first else "    AND" }} NOT EXISTS (SELECT 1 FROM disputed_{{ side.name }} d WHERE d.record_key = c.{{ side.column }})
{% endfor %}
UNION ALL SELECT left_record, right_record, 'verdict' FROM {{ verdicts }} WHERE verdict = 'match'
