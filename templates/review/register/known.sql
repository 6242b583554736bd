-- Those of the given records that the register has had in some year.
SELECT DISTINCT g.source_name, g.record_id
FROM {{ kept("register_records") }} r JOIN {{ given }} g ON g.source_name = r.source_name AND g.record_id = r.record_id
