-- Every record, with what its entity holds. Its shelf is 2 if that has the hub, and 1 more if it is fresh.
SELECT m.record_key, m.label, m.sources, m.fresh, CAST(2 * SIGN({{ db.bit_and("m.sources", "hub") }}) + SIGN(m.fresh) AS {{ types.small }}) AS shelf, {{ register.pair.compared | listed("s.", "_code") }}
FROM {{ own("records") }} s JOIN {{ own("members") }} m ON m.record_key = s.record_key CROSS JOIN {{ own("limits") }}
