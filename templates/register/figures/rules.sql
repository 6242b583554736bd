{% from "monitor/_cells.sql" import pooled %}
{% from "register/_rules.sql" import rule_name %}
-- Entities by the rule that decided.
WITH counted AS (SELECT resident AS breakdown, {{ rule_name(register) }} AS name, SUM(entities) AS members FROM {{ own("cube") }} GROUP BY resident, rule_no),
{{ pooled("counted", smallest) }}
SELECT name AS item, SUM(members) AS entities, SUM(members * breakdown) AS residents FROM pooled GROUP BY name
