-- DuckDB's result, which Oracle's must equal.
SELECT {{ columns | listed }} FROM {{ table }} ORDER BY {{ columns | listed }}
