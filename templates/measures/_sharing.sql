{% from "keys/member.sql" import items %}
-- The values of {{ measure.attribute }} that have an item in common. One that over 300 values have says little, and would pair them all.
WITH members AS (
    {{ items(values, none) | indent }}
),
shared AS (SELECT code, item FROM members WHERE item IN (SELECT item FROM members GROUP BY item HAVING COUNT(*) BETWEEN 2 AND 300))
SELECT DISTINCT l.code AS left_code, r.code AS right_code FROM shared l JOIN shared r ON r.item = l.item AND r.code <> l.code
