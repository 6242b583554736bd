-- The weight of each word of a value, a whole number so that no sum depends on order, and the value's norm.
WITH weighed AS {{ db.inlined }}(SELECT code, key_code, CAST(rarity + 10 AS {{ types.big }}) AS weight FROM {{ items }})
SELECT w.code, key_code, weight, norm FROM weighed w
JOIN (SELECT code, SQRT(CAST(SUM(weight * weight) AS {{ types.real }})) AS norm FROM weighed GROUP BY code) n ON n.code = w.code
