-- Years are loaded in order.
SELECT 'The register is already at ' || {{ db.text("load_year") }} || ', so {{ register.year }} cannot be loaded. Build the years in order, in another database.' AS message
FROM (SELECT MAX(load_year) AS load_year FROM {{ stored("loads") }}) latest WHERE load_year > {{ register.year }}
