-- Whether the register's values have been counted.
SELECT COUNT(*) AS kinds FROM {{ stored("holders") }} WHERE term = 'all.sources'
