-- The rows of {{ source.name }} that pass its filter.
SELECT * FROM {{ tmp(source.name, "rows") }} WHERE {{ condition }}
