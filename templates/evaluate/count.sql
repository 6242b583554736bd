-- How many rows there are.
SELECT COUNT(*) AS found FROM {{ table }}
