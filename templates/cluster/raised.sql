-- The threshold that the precision asked for.
SELECT 'precision' AS item,
    CASE WHEN caution > 0 THEN FLOOR(1000000 / (1 + EXP(-(caution + {{ pair.logit("threshold") }}) * {{ db.real(0.001) }}))) / 1000000 END AS raised_threshold
FROM {{ tmp(pair.name, "caution") }}
