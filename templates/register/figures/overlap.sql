{% from "monitor/_cells.sql" import pooled %}
{% from "register/_sources.sql" import holds %}
-- Entities by the sources that hold them. Here and below, groups too small to publish are pooled.
WITH counted AS (
    SELECT 1 AS breakdown, SUM(entities) AS members,
        SUBSTR({% for each in register.members %}{{ " || " if not loop.first }}CASE WHEN {{ holds("sources", each.bit) }} THEN '+{{ each.name }}' ELSE '' END{% endfor %}, 2, 300) AS name
    FROM {{ own("cube") }} GROUP BY sources
),
{{ pooled("counted", smallest) }}
SELECT name AS item, members AS entities FROM pooled
