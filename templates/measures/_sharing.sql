-- The values of {{ measure.attribute }} that have an item in common.
SELECT DISTINCT l.code AS left_code, r.code AS right_code
FROM {{ items }} l JOIN {{ items }} r ON r.key_code = l.key_code AND r.code <> l.code
