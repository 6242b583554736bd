-- The size of each outcome.
SELECT outcome, method, note, COUNT(*) AS pairs FROM {{ tmp("compared") }} GROUP BY outcome, method, note
