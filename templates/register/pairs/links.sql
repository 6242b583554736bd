-- The links of all these pairs. One by a match key is the strongest.
SELECT LEAST(l.label, r.label) AS left_label, GREATEST(l.label, r.label) AS right_label, left_record, right_record, COALESCE(logit, 300000) AS strength, logit, method
FROM {{ own("pair_outcomes") }} JOIN {{ own("members") }} l ON l.record_key = left_record JOIN {{ own("members") }} r ON r.record_key = right_record
WHERE status = 'link' AND l.label <> r.label AND l.fresh + r.fresh > 0
