-- Every run, and whether a gate stopped it.
SELECT run, started, CASE WHEN run IN (SELECT run FROM {{ kept("sqlmpi_gates") }} WHERE outcome = 'failed') THEN 1 ELSE 0 END AS stopped, format
FROM {{ kept("sqlmpi_runs") }}
