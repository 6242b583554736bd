-- The years of the register. The totals tell one build from another.
SELECT y.load_year, COUNT(a.reason) AS pairs, SUM(FLOOR(1000000 * a.probability)) AS millionths
FROM {{ kept("sqlmpi_register_loads") }} y LEFT JOIN {{ kept("register_aside") }} a ON a.load_year = y.load_year
GROUP BY y.load_year
