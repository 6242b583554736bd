-- Each record's entity.
SELECT m.record_key, SIGN(m.source_bit) AS present, COALESCE(n.entity, -m.label) AS entity FROM {{ own("members") }} m LEFT JOIN {{ own("names") }} n ON n.label = m.label
