{% macro is_one(side, column) %}{{ column }} IN (k.{{ side.column }}{% if pair.dedupe %}, k.{{ side.other }}_record{% endif %}){% endmacro %}
-- What the match stage did with the two.
SELECT least_weight,
{% for side in pair.sides %}
    (SELECT COUNT(*) FROM {{ side.records }} r WHERE r.record_key = k.{{ side.column }}{% if side.flag %} AND r.{{ side.flag }} = 1{% endif %}) AS {{ side.name }}_included,
{% endfor %}
    (SELECT COUNT(*) FROM {{ tmp(pair.name, "scored") }} s WHERE {{ is_one(pair.left, "s.left_record") }} AND {{ is_one(pair.right, "s.right_record") }}) AS kept
FROM {{ keys }} k CROSS JOIN {{ tmp(pair.name, "limits") }}
