-- The entity of one record.
SELECT h.entity FROM {{ stored("history") }} h
JOIN (SELECT record_no FROM {{ stored("keys") }} WHERE record_id = {{ bind(record[1]) }} AND source_name = {{ record[0] | literal }}) k ON k.record_no = h.record_no
WHERE h.load_year = {{ register.year }}
