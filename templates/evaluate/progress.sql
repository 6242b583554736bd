-- This falls for as long as any record changes its part.
SELECT SUM(part) AS parts FROM {{ parts }}
