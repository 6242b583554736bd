-- The labelled matches, in both directions.
{% for own, other in (pair.sides, pair.sides[::-1]) %}
{{ "UNION " if not loop.first }}SELECT own.node, other.node AS neighbour FROM {{ tmp(pair.name, "known") }} k
JOIN {{ nodes }} own ON own.record_key = k.{{ own.column }} JOIN {{ nodes }} other ON other.record_key = k.{{ other.column }}
WHERE k.method = 'label'
{% endfor %}
