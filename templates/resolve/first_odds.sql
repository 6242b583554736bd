-- The log odds that a record has a partner at all are estimated by segment. At first they are even.
SELECT side, segment, {{ db.real(0.0) }} AS own_odds, -LN(SUM(records) OVER (PARTITION BY side) * {{ db.real(1.0) }}) AS log_share FROM {{ tmp(pair.name, "segments") }}
