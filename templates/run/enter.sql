-- A stamp is a digest of all the SQL so far, so it covers the project, the years and the models.
SELECT 'Stage {{ stage }} needs the stages before it, rendered from the same project, years and models.' || ' Run them again from normalise.' AS message
FROM {{ db.one_row }} WHERE NOT EXISTS (SELECT 1 FROM {{ kept("sqlmpi_tables") }} WHERE name = '{{ stamp }}')
