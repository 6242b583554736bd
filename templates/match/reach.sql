{% macro members() -%}
FROM {{ blocks.table("members") }} m LEFT JOIN {{ blocks.table("oversized") }} o
        ON o.side = m.side AND o.pass_no = m.pass_no AND o.record_key = m.record_key AND o.block_key = m.block_key
{%- endmacro %}
-- How many partners each sampled record would get in each pass.
WITH sampled AS (
    SELECT m.side, m.pass_no, m.record_key, NULLIF(COALESCE(o.part_key, m.block_key), 0) AS block_key
    {{ members() }}
    WHERE m.side = 1 AND MOD(m.draw, (SELECT left_one_in FROM {{ tmp(pair.name, "limits") }})) = 0 OR m.side = 2 AND MOD(m.draw, (SELECT right_one_in FROM {{ tmp(pair.name, "limits") }})) = 0
),
blocks AS (
    SELECT m.side, m.pass_no, COALESCE(o.part_key, m.block_key) AS block_key, COUNT(*){{ " - 1" if blocks.one_side }} AS partners
    {{ members() }}
    WHERE COALESCE(o.part_key, m.block_key) IN (SELECT block_key FROM sampled)
    GROUP BY m.side, m.pass_no, COALESCE(o.part_key, m.block_key)
)
SELECT s.side, s.pass_no, s.record_key, SUM(b.partners)
FROM blocks b JOIN sampled s ON s.side = {{ "b.side" if blocks.one_side else "3 - b.side" }} AND s.pass_no = b.pass_no AND s.block_key = b.block_key
WHERE b.partners > 0 GROUP BY s.side, s.pass_no, s.record_key
