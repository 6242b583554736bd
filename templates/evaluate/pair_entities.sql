-- The records of the deduplication, with their entities.
SELECT CAST('{{ source.name }}' AS {{ types.label }}) AS source_name, record_id, entity FROM {{ kept("entity", pair.name) }} WHERE load_year = {{ source.year }}
