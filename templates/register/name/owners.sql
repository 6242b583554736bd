-- Each record's entity.
SELECT m.record_key, m.source_no, COALESCE(n.entity, -m.label) AS entity FROM {{ own("members") }} m LEFT JOIN {{ own("names") }} n ON n.label = m.label
