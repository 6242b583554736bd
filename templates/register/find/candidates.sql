-- Each given record against each of those records.
SELECT m.id, m.entity, m.source_bit AS sources{% for name in pair.compared %}, g.{{ name }}_code AS left_{{ name }}_code, m.{{ name }}_code AS right_{{ name }}_code{% endfor +%}
FROM {{ own("met") }} m JOIN {{ own("given") }} g ON g.id = m.id
