-- Every record, with what its entity holds.
SELECT m.record_key, m.source_no, m.label, m.sources, m.fresh, {{ register.pair.compared | listed("s.", "_code") }}
FROM {{ own("records") }} s JOIN {{ own("members") }} m ON m.record_key = s.record_key
