-- How many residuals each segment has.
SELECT side, segment, COUNT(*) AS records FROM {{ records }} GROUP BY side, segment
