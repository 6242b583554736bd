SELECT LEAST(l.own_hash, r.own_hash) AS one, GREATEST(l.own_hash, r.own_hash) AS other
FROM {{ tmp("alike", name) }}
JOIN {{ tmp("hashes", name) }} l ON l.code = one_code JOIN {{ tmp("hashes", name) }} r ON r.code = other_code
WHERE level_no = {{ level }}
ORDER BY one, other
