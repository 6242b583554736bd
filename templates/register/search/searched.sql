-- Every record, with what its entity holds. It is `barred` from the entities that hold one of the same sources, unless
-- that has duplicates, or a verdict may yet move a record.
SELECT m.record_key, m.source_bit, m.label, m.sources, m.fresh, CASE m.fresh WHEN 2 THEN 0 ELSE {{ db.bit_and("m.sources", register.sole_bits) }} END AS barred, {{ register.pair.compared | listed("s.", "_code") }}
FROM {{ own("records") }} s JOIN {{ own("members") }} m ON m.record_key = s.record_key
