-- Merges, splits and reissued ids.
SELECT e.load_year, e.event, e.entity, e.successor, k.source_name, k.record_id
FROM {{ stored("events") }} e LEFT JOIN {{ stored("keys") }} k ON k.record_no = e.record_no
