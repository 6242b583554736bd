-- The records whose identifiers may not be their own, and so keep them apart from no one.
SELECT right_record AS record_key FROM {{ own("contested") }}
UNION SELECT record_key FROM {{ own("unissued") }} WHERE holders > {{ most }} OR record_key IN (SELECT left_record FROM {{ own("contested") }})
UNION SELECT left_record FROM {{ own("verdicts") }} WHERE verdict = 'match'
UNION SELECT right_record FROM {{ own("verdicts") }} WHERE verdict = 'match'
