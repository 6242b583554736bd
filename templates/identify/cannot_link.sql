-- The pairs that may never be linked.
SELECT left_record, right_record FROM {{ verdicts }} WHERE verdict = 'non_match'
