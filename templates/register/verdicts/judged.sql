-- The records that they are about.
SELECT record_key, carried_entity FROM {{ own("records") }}
WHERE record_key IN (SELECT left_record FROM {{ own("verdicts") }} UNION ALL SELECT right_record FROM {{ own("verdicts") }})
