-- The shelves that hold any record.
SELECT DISTINCT CAST(2 * {{ db.bit_and(db.div("kind", 2), "hub + runner_up") }} + stale AS {{ types.int }}) AS shelf FROM {{ own("limits") }} CROSS JOIN (
    SELECT kind, 0 AS stale FROM {{ own("kinds") }} WHERE unchanged < entities UNION ALL SELECT kind, 1 FROM {{ own("kinds") }} WHERE unchanged > 0
) held
