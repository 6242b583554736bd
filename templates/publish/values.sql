-- The values that those codes stand for.
SELECT {{ source.year }}, attribute, code, val, {{ source.name }}_records FROM {{ tmp("dictionary") }} WHERE {{ source.name }}_records > 0
