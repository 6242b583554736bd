{% from "register/search/_shelf.sql" import shelf %}
-- Every record, with what its entity holds. Its shelf has a bit for each of the two largest sources, and 1 unless it is fresh.
SELECT m.record_key, m.label, m.sources, {{ shelf("m.sources", "1 - SIGN(m.fresh)") }} AS shelf, {{ register.pair.compared | listed("s.", "_code") }}
FROM {{ own("records") }} s JOIN {{ own("members") }} m ON m.record_key = s.record_key CROSS JOIN {{ own("limits") }}
