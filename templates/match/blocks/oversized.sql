{% from "match/blocks/_keys.sql" import narrowed %}
{% macro pairs(over) -%}
{% if blocks.one_side %}COUNT(*) OVER ({{ over }}) * (COUNT(*) OVER ({{ over }}) - 1) / 2
{%- else %}SUM(2 - side) OVER ({{ over }}) * SUM(side - 1) OVER ({{ over }}){% endif %}
{%- endmacro %}
-- The records of blocks with over {{ pair.spec.max_block_pairs }} pairs, each with the key of a smaller part, or 0 to skip it.
-- Such a block has a crowd on one side, which a sample cannot miss, so only the blocks that it suggests are counted.
WITH crowds AS (
    SELECT DISTINCT pass_no, block_key FROM {{ blocks.table("members") }}
    WHERE MOD(record_key, {{ one_in }}) = 0 AND block_key IS NOT NULL GROUP BY side, pass_no, block_key HAVING COUNT(*) >= {{ crowd }}
),
counted AS (
    SELECT m.*, {{ pairs("PARTITION BY m.pass_no, m.block_key") }} AS block_pairs,
        {{ pairs("PARTITION BY m.pass_no, m.block_key, splitter") }} AS part_pairs
    FROM {{ blocks.table("members") }} m JOIN crowds c ON c.pass_no = m.pass_no AND c.block_key = m.block_key
)
SELECT side, pass_no, record_key, block_key,
    CASE WHEN part_pairs <= {{ pair.spec.max_block_pairs }} AND splitter IS NOT NULL THEN {{ narrowed("block_key", "splitter") }} ELSE 0 END AS part_key
FROM counted WHERE block_pairs > {{ pair.spec.max_block_pairs }}
