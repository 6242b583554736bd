-- A row, if no earlier year has kept its links.
SELECT 1 AS unlinked FROM {{ db.one_row }} WHERE NOT EXISTS (SELECT 1 FROM {{ stored("links") }} WHERE load_year < {{ register.year }} AND method = 'identifier')
