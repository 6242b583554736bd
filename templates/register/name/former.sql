-- Each record with its label, and the id that it had.
SELECT m.record_key,  m.label, s.former_entity FROM {{ own("members") }} m
LEFT JOIN (SELECT record_key, former_entity FROM {{ own("records") }} WHERE former_entity IS NOT NULL) s ON s.record_key = m.record_key
