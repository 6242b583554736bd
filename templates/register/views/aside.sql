-- The links that were weighed and not made.
SELECT a.load_year, l.source_name AS left_source, l.record_id AS left_id, r.source_name AS right_source, r.record_id AS right_id, a.method, a.reason, a.probability
FROM {{ stored("aside") }} a JOIN {{ stored("keys") }} l ON l.record_no = a.left_no JOIN {{ stored("keys") }} r ON r.record_no = a.right_no
