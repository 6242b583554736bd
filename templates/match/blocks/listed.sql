{% from "match/blocks/_meeting.sql" import agrees %}
-- Two records can share several keys of a pass, so such passes list their pairs, each under the first that it meets.
WITH usable AS (
    SELECT * FROM {{ blocks.table("item_blocks") }} i
    WHERE NOT EXISTS (SELECT 1 FROM {{ blocks.table("oversized") }} o WHERE o.pass_no = i.pass_no AND o.block_key = i.block_key)
),
met AS (
    SELECT DISTINCT l.record_key AS left_record, r.record_key AS right_record, l.pass_no
    FROM usable l JOIN usable r ON r.pass_no = l.pass_no AND r.block_key = l.block_key
    WHERE l.side = 1 AND r.side = {{ blocks.keyed | length }}{% if blocks.order %} AND l.record_key {{ blocks.order }} r.record_key{% endif +%}
)
SELECT left_record, right_record, CAST(MIN(pass_no) AS {{ types.small }}) AS pass_no FROM met
{% if further %}
JOIN {{ blocks.keyed[0] }} l ON l.record_key = left_record JOIN {{ blocks.keyed[-1] }} r ON r.record_key = right_record
{% for number, predicate in further %}
{{ "WHERE" if loop.first else "    AND" }} (pass_no <> {{ number }} OR {{ agrees(pair, predicate, ("l.", "r.")) | indent }})
{% endfor %}
{% endif %}
GROUP BY left_record, right_record
