-- The scored pairs, by pass and by log odds in bands of a half from -6 to 12. Probabilities are added up in whole
-- millionths, so that no order of rows changes the sum.
WITH scored AS (
    SELECT status, pass_no, {{ db.div("LEAST(GREATEST(logit, -6000), 12000) + 6000", 500) }} AS band,
        CAST(FLOOR(probability * 1000000 + 0.5) AS {{ types.big }}) AS millionths
    FROM {{ tmp(pair.name, "result") }} WHERE logit IS NOT NULL
)
SELECT status, pass_no, band, COUNT(*) AS pairs, CAST(SUM(millionths) AS {{ types.big }}) AS millionths
FROM scored GROUP BY status, pass_no, band
