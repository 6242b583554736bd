-- The last number given.
SELECT COALESCE(MAX(record_no), 0) AS record_no FROM {{ stored("keys") }}
