-- The size of a table.
SELECT COUNT(*) AS table_rows FROM {{ table }}
