-- Ids are wide, so working tables hold only their hash.
SELECT {{ db.record_key("id") }} AS record_key, id FROM {{ tmp(source.name, "input") }}
