{% from "match/blocks/_keys.sql" import narrowed %}
{% macro pairs(over) -%}
{% if blocks.one_side %}COUNT(*) OVER ({{ over }}) * (COUNT(*) OVER ({{ over }}) - 1) / 2
{%- else %}SUM(2 - side) OVER ({{ over }}) * SUM(side - 1) OVER ({{ over }}){% endif %}
{%- endmacro %}
-- The records of oversized blocks, each with the key of a smaller part, or 0 to skip it. A sample finds their crowds.
WITH crowded AS (
    SELECT * FROM {{ blocks.table("members") }} WHERE (pass_no, block_key) IN (
        SELECT pass_no, block_key FROM {{ blocks.table("members") }} WHERE MOD(record_key, {{ one_in }}) = 0
        GROUP BY side, pass_no, block_key HAVING COUNT(block_key) >= {{ crowd }})
),
counted AS (
    SELECT c.*, {{ pairs("PARTITION BY pass_no, block_key") }} AS pairs,
        {{ pairs("PARTITION BY pass_no, block_key, splitter") }} AS part_pairs
    FROM crowded c
)
SELECT side, pass_no, record_key, block_key,
    COALESCE(CASE WHEN part_pairs <= {{ pair.spec.max_block_pairs }} THEN {{ narrowed("block_key", "splitter") }} END, 0) AS part_key
FROM counted WHERE pairs > {{ pair.spec.max_block_pairs }}
