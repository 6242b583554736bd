-- The recorded runs are in a form that this version knows.
SELECT 'This database was written by a newer sqlmpi. Upgrade sqlmpi.' AS message FROM {{ kept("sqlmpi_runs") }} WHERE format > {{ format }}
