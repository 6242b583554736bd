-- Every two records of each of them.
SELECT l.record_key AS left_record, r.record_key AS right_record
FROM {{ own("unsettled") }} l JOIN {{ own("unsettled") }} r ON r.label = l.label AND l.record_key < r.record_key
