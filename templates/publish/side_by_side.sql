-- The pairs with both records' attributes side by side.
SELECT s.*{% for name in pair.compared %}, l.{{ name | quoted }} AS l_{{ name }}, r.{{ name | quoted }} AS r_{{ name }}{% endfor +%}
FROM {{ kept("scored", pair.name) }} s
{% for side in pair.sides %}
JOIN {{ kept(side.source.name, "norm") }} {{ side.alias }} ON {{ side.alias }}.load_year = s.{{ side.name }}_year AND {{ side.alias }}.record_id = s.{{ side.name }}_id
{% endfor %}
