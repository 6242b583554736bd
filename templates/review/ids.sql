-- The records of those pairs.
SELECT CAST('{{ pair.left.source.name }}' AS {{ types.label }}) AS source_name, left_id AS record_id FROM {{ shown }}
UNION SELECT CAST('{{ pair.right.source.name }}' AS {{ types.label }}), right_id FROM {{ shown }}
