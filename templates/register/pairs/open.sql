-- Their other pairs are weighed again in the search.
SELECT left_record, right_record, 0 FROM {{ own("pair_outcomes") }}
JOIN {{ own("members") }} l ON l.record_key = left_record JOIN {{ own("members") }} r ON r.record_key = right_record
WHERE status = 'open' AND l.fresh + r.fresh > 0
