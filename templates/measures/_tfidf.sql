-- The weight of each word of a value, a whole number so that no sum depends on order, and the value's norm.
SELECT code, key_code, CAST(rarity + 10 AS {{ types.big }}) AS weight,
    SQRT(CAST(SUM(CAST(rarity + 10 AS {{ types.big }}) * (rarity + 10)) OVER (PARTITION BY code) AS {{ types.real }})) AS norm
FROM {{ items }}
