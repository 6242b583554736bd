-- The pairs that the labels can judge, and the true ones among them.
SELECT e.band, e.made, COUNT(*) AS found, COUNT(CASE WHEN {{ "l.entity = r.entity" if reading == "entities" else "j.is_match = 1" }} THEN 1 END) AS correct
FROM {{ tmp("edges") }} e
{% if reading == "entities" %}
JOIN {{ tmp("truth") }} l ON l.node = e.one JOIN {{ tmp("truth") }} r ON r.node = e.other
{% else %}
{{ "LEFT " if reading != "answers" }}JOIN {{ tmp("judged") }} j ON j.one = e.one AND j.other = e.other
{% endif %}
{% if reading == "partial" %}
LEFT JOIN {{ tmp("named") }} l ON l.node = e.one LEFT JOIN {{ tmp("named") }} r ON r.node = e.other
WHERE l.node IS NOT NULL OR r.node IS NOT NULL
{% endif %}
GROUP BY e.band, e.made
