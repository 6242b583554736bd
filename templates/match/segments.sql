-- How many residuals each segment has.
{% for side in pair.sides %}
{{ "UNION ALL " if not loop.first }}SELECT {{ loop.index }} AS side, segment, COUNT(*) AS records FROM {{ keyed[0 if loop.first else -1] }} GROUP BY segment
{% endfor %}
