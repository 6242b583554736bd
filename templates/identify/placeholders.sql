-- An identifier that over {{ pair.crowd }} records share is a placeholder, and would pair them all.
{% for side, name in pair.repeatable %}
{{ "UNION ALL " if not loop.first }}SELECT {{ name }}_hash AS identifier_hash, COUNT(*) AS records FROM {{ side.records }}
WHERE {{ name }}_hash IS NOT NULL{% if side.flag %} AND {{ side.flag }} = 1{% endif %} GROUP BY {{ name }}_hash HAVING COUNT(*) > {{ pair.crowd }}
{% endfor %}
