-- No rival can beat a near-certain pair that agrees on every value of its record, so that record leaves. Any other such
-- pair sets a bar: the equal attributes that a rival must have, categories aside.
SELECT r.side, r.record_key, draw, {{ pair.compared | listed(after="_code") }}, segment, pass_{{ strict.number }}_key, COALESCE(telling - (SELECT slack FROM {{ tmp(pair.name, "limits") }}), 0) AS bar
FROM {{ records }} r LEFT JOIN (
{% for side in pair.exclusive %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ side.number }} AS side, {{ side.column }} AS record_key, agreements, telling FROM {{ tmp(pair.name, "certain") }}
{% endfor %}
) certain ON certain.side = r.side AND certain.record_key = r.record_key
WHERE agreements IS NULL OR agreements < {{ pair.compared | listed("SIGN(COALESCE(", "_code, 0))", " + ") }}
