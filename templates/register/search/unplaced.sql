-- The records of the entities that lack the hub search, once for each shelf that can hold news for them. They are
-- `barred` from entities with one of the same sources, unless that has duplicates, or a verdict may yet move a record.
WITH shelves AS (SELECT DISTINCT 2 * SIGN({{ db.bit_and("sources", "hub") }}) + SIGN(fresh) AS shelf FROM {{ own("members") }} CROSS JOIN {{ own("limits") }})
SELECT record_key, source_bit, label, CAST(shelves.shelf AS {{ types.small }}) AS shelf, CASE fresh WHEN 2 THEN 0 ELSE {{ db.bit_and("sources", register.sole_bits) }} END AS barred, {{ register.pair.compared | listed(after="_code") }}
FROM {{ own("searched") }} s CROSS JOIN {{ own("limits") }} CROSS JOIN shelves
WHERE (s.shelf < 2 OR fresh = 2) AND fresh + MOD(shelves.shelf, 2) > 0
{% if loosely %}
    AND (shelves.shelf < 2 OR {{ db.bit_and("sources", "strangers") }} = 0)
{% endif %}
