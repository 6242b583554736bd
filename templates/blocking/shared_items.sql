{% set name = attribute.name %}
-- For each two values of {{ name }} in a trial, the predicates under which they share an item.
WITH compared AS (SELECT DISTINCT left_{{ name }} AS left_code, right_{{ name }} AS right_code FROM {{ learn("trials") }})
SELECT left_code, right_code, SUM(DISTINCT l.flag) AS flags
FROM compared
JOIN {{ learn("items", name) }} l ON l.code = left_code
JOIN {{ learn("items", name) }} r ON r.code = right_code AND r.key_code = l.key_code
GROUP BY left_code, right_code
