-- A record's own last version stands apart, as entity 0.
{% if member.duplicates %}
-- Two given records may also be one person: each stands as the negative of its number.
{% endif %}
SELECT m.id, CAST(CASE WHEN m.record_no = a.record_no THEN 0 ELSE m.entity END AS {{ types.big }}) AS entity, m.record_no, m.source_bit, {{ search.pair.compared | listed("m.", "_code") }}
FROM {{ own("found") }} m JOIN {{ own("arrivals") }} a ON a.id = m.id
{% if member.duplicates %}
UNION ALL SELECT one.id, -a.record_no, a.record_no, {{ member.bit }}, {{ search.pair.compared | listed("other.", "_code") }}
FROM {{ own("given") }} one JOIN {{ own("given") }} other ON other.id <> one.id JOIN {{ own("arrivals") }} a ON a.id = other.id
WHERE 1 = 0{% for name in search.loose %} OR one.{{ name }}_code = other.{{ name }}_code{% endfor +%}
{% endif %}
