-- The {{ side.name }} records with the keys that they are joined on: their blocks, or else their parts of them.
WITH parts AS (
    SELECT record_key{% for pass in passes %}, MAX(CASE pass_no WHEN {{ pass.number }} THEN part_key END) AS pass_{{ pass.number }}_part{% endfor +%}
    FROM {{ blocks.table("oversized") }} WHERE side = {{ number }} GROUP BY record_key
)
SELECT r.*{% for pass in passes %}, NULLIF(COALESCE(pass_{{ pass.number }}_part, pass_{{ pass.number }}_block), 0) AS pass_{{ pass.number }}_key{% endfor +%}
FROM {{ blocks.keyed[number - 1] }} r LEFT JOIN parts ON parts.record_key = r.record_key
