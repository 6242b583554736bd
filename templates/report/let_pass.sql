-- The findings of the run under way that only warn, or were approved.
SELECT subject, outcome, item, gate, observed FROM {{ kept("sqlmpi_gates") }}
WHERE run = (SELECT run FROM {{ tmp("run") }}) AND outcome IN ('warned', 'approved') ORDER BY subject, gate, item
