-- Each record starts as a cluster of its own. An edge between two clusters stands in both directions.
{% for own, other in (pair.sides, pair.sides[::-1]) %}
{{ "UNION ALL " if not loop.first }}SELECT own.node, other.node AS neighbour, CAST(1 AS {{ types.big }}) AS node_size, CAST(1 AS {{ types.big }}) AS neighbour_size,
    e.mass, e.logits, CAST(1 - e.apart AS {{ types.big }}) AS pairs, e.known, e.apart
FROM {{ evidence }} e
JOIN {{ nodes }} own ON own.record_key = e.{{ own.column }} JOIN {{ nodes }} other ON other.record_key = e.{{ other.column }}
{% endfor %}
