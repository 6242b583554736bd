{% set name = attribute.name %}
-- For each two values of {{ name }} in a trial, the predicates under which they share an item.
WITH compared AS (SELECT DISTINCT left_{{ name }} AS left_code, right_{{ name }} AS right_code FROM {{ learn("trials") }})
SELECT left_code, right_code, SUM(DISTINCT l.flag) AS flags
FROM {{ learn("items", name) }} r
JOIN (SELECT * FROM {{ learn("items", name) }} i JOIN compared ON code = left_code) l
    ON r.code = right_code AND r.flag = l.flag AND r.key_code = l.key_code
GROUP BY left_code, right_code
