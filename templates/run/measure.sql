-- {{ sentence }}
{% if measures | length == 1 %}
SELECT '{{ subject }}', '{{ stage }}', item, '{{ measures[0] }}', COALESCE({{ measures[0] }}, 0) FROM (
    {{ query | indent }}
) figures
{% else %}
SELECT '{{ subject }}', '{{ stage }}', f.item, m.measure, COALESCE(CASE m.measure{% for name in measures %} WHEN '{{ name }}' THEN f.{{ name }}{% endfor %} END, 0)
FROM (
    {{ query | indent }}
) f CROSS JOIN {{ db.texts(measures, "measure") }} m
{% endif %}
