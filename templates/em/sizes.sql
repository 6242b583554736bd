{% from "em/_side.sql" import of_side, key %}
-- How many records there are.
SELECT (SELECT COUNT(*) FROM {{ sample }}) AS anchors,
    (SELECT COUNT(*) FROM {{ of_side(pair.left) }} z) AS lefts, (SELECT COUNT(*) FROM {{ of_side(pair.right) }} z) AS rights
FROM {{ db.one_row }}
