{% import "dialects/duckdb/_files.sql" as read %}
SELECT * FROM {{ read.relation(layout, row_number | default(none)) }}
