{# No rows, but the column names of a table. #}
SELECT * FROM {{ table }} WHERE 1 = 0
