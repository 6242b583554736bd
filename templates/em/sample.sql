{% from "em/_side.sql" import of_side, key %}
-- A sample of the left records.
SELECT s.* FROM {{ of_side(pair.left) }} s
WHERE draw < (SELECT 1000000 * GREATEST(12000, {{ db.div("COUNT(*)", 40) }}) / GREATEST(COUNT(*), 1) FROM {{ of_side(pair.left) }} z)
