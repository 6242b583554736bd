-- The size of each stratum, and the false links that the model expects in it.
SELECT method, pass_no, band, COUNT(*) AS links, SUM(CAST(FLOOR(1000000 * (1 - probability) + 0.5) AS {{ types.big }})) AS false_millionths
FROM {{ links }} GROUP BY method, pass_no, band
