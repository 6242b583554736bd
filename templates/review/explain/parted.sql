-- The passes in which both are in a block that was too large, and that was skipped or split between them.
WITH parts AS (
{% for table in oversized %}
    {{ "UNION ALL " if not loop.first }}SELECT o.pass_no, o.block_key, o.part_key FROM {{ table }} o JOIN {{ keys }} k
        ON {% if pair.dedupe %}o.record_key IN (k.left_record, k.right_record){% else %}o.record_key = CASE o.side WHEN 1 THEN k.left_record ELSE k.right_record END{% endif +%}
{% endfor %}
)
SELECT pass_no FROM parts GROUP BY pass_no, block_key HAVING COUNT(*) > 1 AND (MIN(part_key) = 0 OR MIN(part_key) <> MAX(part_key))
