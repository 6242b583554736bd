-- Into how many lots each stratum's records are dealt, so that few enough pairs share a block and a lot.
-- A power of two, so that a slight change in the data deals nearly the same pairs.
{% set doubling = db.real(0.6931471805599453) %}
WITH blocks AS (
    SELECT stratum, COUNT(CASE WHEN side = 1 THEN 1 END) * COUNT(CASE WHEN side = 2 THEN 1 END) AS pairs
    FROM {{ learn("strata") }} GROUP BY stratum, key_code
),
strata AS (
    SELECT stratum, CAST(SUM(pairs) AS {{ types.big }}) AS pairs,
        CASE stratum WHEN 0 THEN 10000 ELSE {{ catalogue.pairs_per_stratum }} END AS wanted
    FROM blocks GROUP BY stratum
)
SELECT stratum, CAST(FLOOR(EXP({{ doubling }} * FLOOR(LN(CAST(1 + {{ db.div("pairs", "wanted") }} AS {{ types.real }})) / {{ doubling }} + {{ db.real(0.4) }})) + {{ db.real(0.5) }}) AS {{ types.big }}) AS lots
FROM strata
