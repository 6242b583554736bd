-- This undoes the transaction in a client that goes on after an error.
SELECT 'A gate stopped this run, so nothing is published.' AS message FROM {{ kept("sqlmpi_gates") }}
WHERE outcome = 'failed' AND run = (SELECT run FROM {{ tmp("run") }})
