-- The threshold that this precision takes.
SELECT 'precision' AS item, FLOOR(1000000 / (1 + EXP({{ db.real(-0.001) }} * too_low))) / 1000000 AS raised_threshold FROM {{ floor }}
