-- The labelled matches, in both directions, with what the model makes of them.
WITH scored AS (SELECT left_record, right_record, GREATEST(weight + {{ prior - floor }}, 0) AS logits FROM {{ scores }})
{% for own, other in (pair.sides, pair.sides[::-1]) %}
{{ "UNION " if not loop.first }}SELECT own.node, other.node AS neighbour, CAST(logits AS {{ types.big }}) AS logits FROM scored
JOIN {{ nodes }} own ON own.record_key = scored.{{ own.column }} JOIN {{ nodes }} other ON other.record_key = scored.{{ other.column }}
{% endfor %}
