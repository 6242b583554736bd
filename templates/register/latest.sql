-- The latest year, and what it was linked with.
SELECT * FROM {{ table }} WHERE load_year = (SELECT MAX(load_year) FROM {{ table }})
