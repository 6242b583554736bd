SELECT DISTINCT source_name FROM {{ kept("sqlmpi_erased") }}
