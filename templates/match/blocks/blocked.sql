-- Records are joined on their blocks, or else on their parts of them.
SELECT r.*{% for pass in passes %}, NULLIF(COALESCE(part_{{ pass.number }}, pass_{{ pass.number }}_block), 0) AS pass_{{ pass.number }}_key{% endfor +%}
FROM {{ blocks.records }} r LEFT JOIN (
    SELECT side, record_key{% for pass in passes %}, MAX(CASE pass_no WHEN {{ pass.number }} THEN part_key END) AS part_{{ pass.number }}{% endfor +%}
    FROM {{ blocks.table("oversized") }} GROUP BY side, record_key
) parts ON parts.side = r.side AND parts.record_key = r.record_key
