{% from "match/blocks/_meeting.sql" import holds, look_ups %}
-- For each pass: the pairs that it adds, the known links that no other finds, the records of its largest block, and
-- those of blocks too large to run.
WITH found AS (
    SELECT c.pass_no,
{% for pass in blocks.passes %}
        {{ "+ " if not loop.first }}{{ holds(pair, pass, ("l.", "r.")) | indent(8) }}{{ " AS passes" if loop.last }}
{% endfor %}
    FROM {{ tmp(pair.name, "known") }} k
    JOIN {{ candidates }} c ON c.left_record = k.left_record AND c.right_record = k.right_record
    JOIN {{ pair.left.records }} l ON l.record_key = k.left_record JOIN {{ pair.right.records }} r ON r.record_key = k.right_record
    {{ look_ups(pair, blocks.passes, ("l.", "r.")) | indent }}
),
blocks AS (
    SELECT m.pass_no, o.part_key, COUNT(*) AS records, COUNT(DISTINCT m.side) AS sides
    FROM {{ blocks.table("members") }} m LEFT JOIN {{ blocks.table("oversized") }} o
        ON o.side = m.side AND o.pass_no = m.pass_no AND o.record_key = m.record_key AND o.block_key = m.block_key
    WHERE m.block_key IS NOT NULL GROUP BY m.pass_no, m.block_key, o.part_key
)
{% for pass in blocks.passes %}
{{ "UNION ALL " if not loop.first }}SELECT {{ pass.number }} AS pass_no, (SELECT COUNT(*) FROM {{ candidates }} WHERE pass_no = {{ pass.number }}) AS pairs,
    (SELECT COUNT(*) FROM found WHERE pass_no = {{ pass.number }} AND passes = 1) AS alone,
    COALESCE(MAX(CASE WHEN sides = {{ blocks.keyed | length }} AND COALESCE(part_key, 1) <> 0 THEN records END), 0) AS largest,
    COALESCE(SUM(CASE WHEN part_key = 0 THEN records END), 0) AS skipped
FROM blocks WHERE pass_no = {{ pass.number }}
{% endfor %}
