-- The sampled links, and as part -1 the pairs of sampled records that share a block and a lot.
{% import "blocking/_codes.sql" as codes %}
WITH mixed AS (
    SELECT side, strata.stratum, place, key_code, lots,
        MOD(CAST(place + 100003 * (2 * strata.stratum + side) AS {{ types.big }}) * 1103515245, 2147483647) AS seed
    FROM {{ learn("strata") }} strata JOIN {{ learn("lots") }} sizes ON sizes.stratum = strata.stratum
),
dealt AS (SELECT side, stratum, place, key_code, MOD(MOD(seed * seed, 2147483647), lots) AS lot FROM mixed),
met AS (
    SELECT DISTINCT l.stratum, l.place AS left_place, r.place AS right_place
    FROM dealt l JOIN dealt r ON r.stratum = l.stratum AND r.key_code = l.key_code AND r.lot = l.lot
    WHERE l.side = 1 AND r.side = 2
)
SELECT * FROM {{ learn("links") }}
UNION ALL
SELECT -1, {{ codes.of_both(pair) }}
FROM met JOIN {{ learn("left") }} l ON l.place = left_place JOIN {{ learn("right") }} r ON r.place = right_place
{{ "WHERE l.record_key <> r.record_key" if pair.dedupe }}
