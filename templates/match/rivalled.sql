-- Records with {{ "more than one plausible pair" if strict else "a plausible pair in a loose pass" }}.
{% for side in pair.exclusive %}
{{ "UNION ALL " if not loop.first }}SELECT {{ side.number }}{{ " AS side" if loop.first }}, {{ side.column }}{{ " AS record_key" if loop.first }} FROM {{ weighed }}
WHERE weight >= (SELECT rival_weight FROM {{ tmp(pair.name, "limits") }}){% if strict %} GROUP BY {{ side.column }} HAVING COUNT(*) > 1{% endif +%}
{% endfor %}
