-- Each record that had an id, with its label. One whose own id was reissued has no claim to its predecessor's entity.
SELECT m.record_key, m.label, s.former_entity FROM {{ own("members") }} m JOIN {{ own("records") }} s ON s.record_key = m.record_key
LEFT JOIN {{ own("reissued") }} x ON x.record_key = s.record_key
WHERE s.former_entity IS NOT NULL AND (x.record_key IS NULL OR s.former_entity <> s.base_entity)
