-- Match key {{ key.number }}, {{ key }}: two records that alone on their sides hold a value are linked.
WITH
{% for side in pair.sides %}
unique_{{ side.name }} AS (
    SELECT pass_{{ key.number }}_block AS block_key, MIN(record_key) AS {{ side.column }} FROM {{ keyed[loop.index0] }} r
    WHERE pass_{{ key.number }}_block IS NOT NULL
{% if side in pair.exclusive %}
        AND NOT EXISTS (SELECT 1 FROM {{ tmp(pair.name, "key_links") }} k WHERE k.{{ side.column }} = r.record_key)
{% endif %}
    GROUP BY pass_{{ key.number }}_block HAVING COUNT(*) = 1
){{ "," if loop.first }}
{% endfor %}
SELECT l.left_record, r.right_record, 'key {{ key.number }}' FROM unique_left l JOIN unique_right r ON r.block_key = l.block_key
{% for table in decided %}
{{ "WHERE" if loop.first else "    AND" }} NOT EXISTS (SELECT 1 FROM {{ table }} d WHERE d.left_record = l.left_record AND d.right_record = r.right_record)
{% endfor %}
