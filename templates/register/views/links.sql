-- The links within the entities of the latest year, each with the year in which it was made.
WITH latest AS (SELECT record_no, entity FROM {{ stored("history") }} WHERE load_year = (SELECT MAX(load_year) FROM {{ stored("loads") }}))
SELECT e.load_year, l.source_name AS left_source, l.record_id AS left_id, r.source_name AS right_source, r.record_id AS right_id, e.method, COALESCE(e.probability, 1) AS probability
FROM {{ stored("links") }} e JOIN latest one ON one.record_no = e.left_no JOIN latest other ON other.record_no = e.right_no AND other.entity = one.entity
JOIN {{ stored("keys") }} l ON l.record_no = e.left_no JOIN {{ stored("keys") }} r ON r.record_no = e.right_no
