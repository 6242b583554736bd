-- How many rows they gave.
SELECT COUNT(*) AS given FROM {{ tmp("label", "rows") }}
