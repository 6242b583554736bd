-- The settled records of each segment.
{% for side in pair.sides %}
{{ "UNION ALL " if not loop.first }}SELECT {{ side.number }} AS side, {{ side.name }}_segment AS segment, COUNT({% if side in pair.exclusive %}*{% else %}DISTINCT {{ side.column }}{% endif %}) AS records FROM {{ tmp(pair.name, "settled") }} GROUP BY {{ side.name }}_segment
{% endfor %}
