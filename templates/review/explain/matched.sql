-- What the match stage did with the two.
SELECT least_weight,
{% for side in pair.sides %}
    (SELECT COUNT(*) FROM {{ side.records }} r WHERE r.record_key = k.{{ side.column }}{% if side.flag %} AND r.{{ side.flag }} = 1{% endif %}) AS {{ side.name }}_included,
{% endfor %}
    (SELECT COUNT(*) FROM {{ tmp(pair.name, "scored") }} s JOIN {{ keys }} asked ON s.left_record = asked.left_record AND s.right_record = asked.right_record
{%- if pair.dedupe %} OR s.left_record = asked.right_record AND s.right_record = asked.left_record{% endif %}) AS kept
FROM {{ keys }} k CROSS JOIN {{ tmp(pair.name, "limits") }}
