-- The records of the entities that lack the hub search the shelves that can hold news for them. They are `barred` from
-- entities with one of the same sources, unless that has duplicates, or a verdict may yet move a record.
{% if not loosely %}
-- Unless the register is busy, they are few enough to leave to the loose passes.
{% endif %}
WITH unplaced AS (
    SELECT record_key, label, fresh, CASE fresh WHEN 2 THEN 0 ELSE {{ db.bit_and("sources", register.sole_bits) }} END{% if loosely %} + CASE WHEN busy = 1 AND {{ db.bit_and("sources", "strangers") }} > 0 THEN hub ELSE 0 END{% endif %} AS barred
    FROM {{ own("members") }} CROSS JOIN {{ own("limits") }}
    WHERE ({{ db.bit_and("sources", "hub") }} = 0 OR fresh = 2){{ " AND busy = 1" if not loosely }}
)
SELECT u.record_key, label, barred, CAST(2 * barred + 1 - SIGN(fresh) AS {{ types.int }}) AS shunned, {{ register.pair.compared | listed(after="_code") }}
FROM {{ own("records") }} s JOIN unplaced u ON u.record_key = s.record_key
