-- The pairs that were weighed, whether or not they were linked.
SELECT CAST('{{ pair.left.source.name }}' AS {{ types.label }}) AS left_source, left_id, CAST('{{ pair.right.source.name }}' AS {{ types.label }}) AS right_source, right_id,
    probability, CASE WHEN status = 'link' THEN 1 ELSE 0 END AS made
FROM {{ result }}
