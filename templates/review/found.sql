-- The wanted records of {{ source.name }}, as they were published.
SELECT r.* FROM {{ kept(source.name, "records") }} r JOIN {{ ids }} i ON i.record_id = r.id
WHERE r.load_year = {{ source.year }} AND i.source_name = '{{ source.name }}'
