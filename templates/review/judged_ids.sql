-- The records that verdicts are about.
SELECT DISTINCT source_name, record_id FROM {{ kept("sqlmpi_judged") }}
