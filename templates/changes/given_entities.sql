-- The entities of a file or table.
SELECT DISTINCT {% if source %}CAST('{{ source }}' AS {{ types.label }}) AS {% endif %}source_name, id AS record_id, entity FROM {{ given }} WHERE id IS NOT NULL AND entity IS NOT NULL
