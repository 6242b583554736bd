-- Each record that had an id, with its label. One whose own id was reissued has no claim to its predecessor's entity.
SELECT m.record_key, m.label, s.former_entity FROM {{ own("members") }} m JOIN {{ own("records") }} s ON s.record_key = m.record_key
WHERE s.former_entity IS NOT NULL AND s.record_key NOT IN (SELECT record_key FROM {{ own("changed") }} WHERE former_entity = base_entity AND record_key IN (SELECT record_key FROM {{ own("reissued") }}))
