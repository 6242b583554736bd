-- The sampled links, and as part -1 the pairs of sampled records that share a block and a lot.
{% import "blocking/_codes.sql" as codes %}
WITH mixed AS (
    SELECT side, strata.stratum, record_key, key_code, lots,
        MOD(CAST(draw + 1000003 * (2 * strata.stratum + side) AS {{ types.big }}) * 1103515245, 2147483647) AS seed
    FROM {{ learn("strata") }} strata JOIN {{ learn("lots") }} sizes ON sizes.stratum = strata.stratum
),
dealt AS (SELECT side, stratum, record_key, key_code, MOD(MOD(seed * seed, 2147483647), lots) AS lot FROM mixed),
met AS (
    SELECT DISTINCT l.stratum, l.record_key AS left_record, r.record_key AS right_record
    FROM dealt l JOIN dealt r ON r.stratum = l.stratum AND r.key_code = l.key_code AND r.lot = l.lot
    WHERE l.side = 1 AND r.side = 2
)
SELECT * FROM {{ learn("links") }}
UNION ALL
SELECT -1, {{ codes.of_both(pair) }}
FROM met JOIN {{ learn("left") }} l ON l.record_key = left_record JOIN {{ learn("right") }} r ON r.record_key = right_record
{{ "WHERE l.record_key <> r.record_key" if pair.dedupe }}
