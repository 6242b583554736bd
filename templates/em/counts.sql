-- How often each comparison vector occurs.
SELECT {{ pair.compared | listed(after="_level") }},
{% for name in pair.compared %}
    CAST(SUM({{ name }}_tenths) AS {{ types.big }}) AS {{ name }}_tenths,
{% endfor %}
{% for kind in ["blocked", "strangers", "links", "others"] %}
    COUNT(CASE WHEN kind = {{ loop.index }} THEN 1 END) AS {{ kind }},
{% endfor %}
FROM {{ vectors }}
GROUP BY {{ pair.compared | listed(after="_level") }}, {{ db.div(pair.compared | listed(after="_tenths", by=" + "), 30) }}
