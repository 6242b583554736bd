{% from "register/_sources.sql" import united %}
-- Each record with its entity's label, and what that entity holds. One record of each entity is its `leader`.
WITH entities AS (
    SELECT label, CAST({{ united(register) }} AS {{ types.int }}) AS sources, MAX(fresh) AS fresh, MIN(record_key) AS first_record
    FROM {{ placed }} GROUP BY label
)
SELECT p.record_key, p.source_bit, p.label, e.sources, e.fresh, CAST(CASE p.record_key WHEN e.first_record THEN 1 ELSE 0 END AS {{ types.small }}) AS leader
FROM {{ placed }} p JOIN entities e ON e.label = p.label
