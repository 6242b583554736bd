-- The number of this run.
SELECT COALESCE(MAX(run), 0) + 1 AS run FROM {{ kept("sqlmpi_runs") }}
