-- Compare them.
SELECT * FROM {{ comparisons }}
