-- Where matching starts. Carried records stay together, under the negative of their entity's id; any other is alone,
-- under its own number. Only a fresh record, which is new, changed or has a verdict, can be found by a search.
SELECT s.record_key, s.source_bit, CAST(CASE WHEN x.record_key IS NULL THEN COALESCE(-s.carried_entity, s.record_key) ELSE s.record_key END AS {{ types.big }}) AS label,
    CAST(CASE WHEN j.record_key IS NOT NULL THEN 2 WHEN s.state = 0 AND s.carried_entity IS NOT NULL AND x.record_key IS NULL THEN 0 ELSE 1 END AS {{ types.small }}) AS fresh
FROM {{ own("records") }} s
LEFT JOIN {{ own("loosened") }} x ON x.record_key = s.record_key
LEFT JOIN {{ own("judged") }} j ON j.record_key = s.record_key
