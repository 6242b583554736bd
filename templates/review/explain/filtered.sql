-- Whether the source has the record at all, before its filter.
SELECT COUNT(*) AS records FROM {{ tmp(side.source.name, "rows") }} WHERE id IN (SELECT {{ side.name }}_id FROM {{ asked }})
