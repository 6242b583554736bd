-- The ids that were reissued in the year.
SELECT event, record_no FROM {{ stored("events") }} WHERE load_year = {{ register.year }} AND event = 'reissue'
UNION ALL SELECT 'reissue', record_no FROM {{ own("placed") }} WHERE reissued = 1
