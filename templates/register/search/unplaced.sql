-- The records of the entities that lack the hub search, once for each shelf that can hold news for them. They are
-- `barred` from entities with one of the same sources, unless that has duplicates, or a verdict may yet move a record.
{% if not loosely %}
-- Unless the register is busy, they are few enough to leave to the loose passes.
{% endif %}
WITH shelves AS (
    SELECT hub_part + fresh_part AS shelf FROM (SELECT 0 AS hub_part FROM {{ db.one_row }} UNION ALL SELECT 2 FROM {{ db.one_row }}) by_hub
    CROSS JOIN (SELECT 1 AS fresh_part FROM {{ db.one_row }} UNION ALL SELECT 0 FROM {{ own("limits") }} WHERE unchanged > 0) by_freshness
),
unplaced AS (
    SELECT m.*, busy * {{ db.bit_and("sources", "strangers") }} AS strange FROM {{ own("members") }} m CROSS JOIN {{ own("limits") }}
    WHERE ({{ db.bit_and("sources", "hub") }} = 0 OR fresh = 2){{ " AND busy = 1" if not loosely }}
)
SELECT u.record_key, label, CAST(shelf AS {{ types.small }}) AS shelf, CASE fresh WHEN 2 THEN 0 ELSE {{ db.bit_and("sources", register.sole_bits) }} END AS barred, {{ register.pair.compared | listed(after="_code") }}
FROM {{ own("records") }} s JOIN unplaced u ON u.record_key = s.record_key CROSS JOIN shelves
WHERE fresh + MOD(shelf, 2) > 0{{ " AND (shelf < 2 OR strange = 0)" if loosely }}
