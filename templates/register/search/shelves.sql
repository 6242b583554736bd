{% from "register/search/_shelf.sql" import shelf %}
-- The shelves that hold any record.
SELECT DISTINCT {{ shelf(db.div("kind", 2), "stale") }} AS shelf FROM {{ own("limits") }} CROSS JOIN (
    SELECT kind, 0 AS stale FROM {{ own("kinds") }} WHERE unchanged < entities UNION ALL SELECT kind, 1 FROM {{ own("kinds") }} WHERE unchanged > 0
) held
