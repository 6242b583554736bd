-- Their format is known.
SELECT 'The verdicts were written by a newer sqlmpi. Upgrade sqlmpi.' AS message FROM {{ kept("sqlmpi_verdicts") }} WHERE format_version > {{ version }}
