-- The threshold that the precision asked for.
SELECT 'precision' AS item,
    FLOOR(1000000 / (1 + EXP(-too_low * {{ db.real(0.001) }}))) / 1000000 AS raised_threshold
FROM {{ tmp(pair.name, "caution") }}
