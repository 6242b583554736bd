{% if side in pair.exclusive %}
-- No rival can beat a near-certain pair that agrees on every value of its {{ side.name }} record. All others go on.
SELECT r.record_key, r.draw, {{ pair.compared | listed("r.", "_code") }}, r.segment, r.pass_{{ strict.number }}_key,
    COALESCE(c.agreements - (SELECT slack FROM {{ tmp(pair.name, "limits") }}), 0) AS least_agreements
FROM {{ records }} r LEFT JOIN {{ tmp(pair.name, "certain") }} c ON c.{{ side.column }} = r.record_key
WHERE c.agreements IS NULL OR c.agreements < {{ pair.compared | listed("SIGN(COALESCE(", "_code, 0))", " + ") }}
{% else %}
-- A {{ side.name }} record may have several partners, so all go on.
SELECT record_key, draw, {{ pair.compared | listed(after="_code") }}, segment, pass_{{ strict.number }}_key, 0 AS least_agreements FROM {{ records }}
{% endif %}
