-- The pairs that reviewers kept apart, both ways round.
SELECT CAST(left_record AS {{ types.key }}) AS left_record, CAST(right_record AS {{ types.key }}) AS right_record FROM {{ own("verdicts") }} WHERE verdict = 'non_match'
UNION SELECT CAST(right_record AS {{ types.key }}), CAST(left_record AS {{ types.key }}) FROM {{ own("verdicts") }} WHERE verdict = 'non_match'
