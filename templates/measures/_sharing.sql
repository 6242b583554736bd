-- The values of {{ measure.attribute }} that have an item in common. One that over 300 values have says little, and would pair them all.
WITH counted AS (SELECT code, key_code, COUNT(*) OVER (PARTITION BY key_code) AS holders FROM {{ items }})
SELECT DISTINCT l.code AS left_code, r.code AS right_code
FROM counted l JOIN counted r ON r.key_code = l.key_code AND r.code <> l.code
WHERE l.holders <= 300 AND r.holders <= 300
