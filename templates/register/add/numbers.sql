-- The given ids that have a number.
SELECT k.record_id, {{ db.record_key("k.record_id") }} AS id_key, k.record_no FROM {{ stored("keys") }} k JOIN {{ tmp(member.name, "input") }} i ON i.id = k.record_id
WHERE k.source_name = '{{ member.name }}'
