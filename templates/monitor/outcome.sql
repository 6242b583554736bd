-- The headline figures. For the gates, `records` is the smaller side and `filled` its links.
SELECT '{{ pair.name }}', 'outcome', 'all', measure, COALESCE(CASE measure{% for name in counted %} WHEN '{{ name }}' THEN {{ name }}{% endfor %}
{%- for name, value in settings.items() %} WHEN '{{ name }}' THEN {{ db.real(value) }}{% endfor +%}
    WHEN 'records' THEN LEAST(left_records, right_records) WHEN 'filled' THEN links
    WHEN 'missed_in_review' THEN ROUND(in_review, 1) WHEN 'missed_by_blocking' THEN ROUND(lost, 1)
    WHEN 'expected_precision' THEN ROUND(1 - false_links / GREATEST(links, 1), 6)
    WHEN 'expected_recall' THEN ROUND(1 - missed_links / GREATEST(true_links, 1), 6)
    ELSE 1 - candidates / NULLIF(left_records * {{ "(left_records - 1) / 2" if pair.dedupe else "right_records" }}, 0) END, 0)
FROM {{ tmp(pair.name, "errors") }} CROSS JOIN {{ db.texts(counted + settings | list + ["records", "filled", "missed_in_review", "missed_by_blocking", "expected_precision", "expected_recall", "reduction_ratio"], "measure") }} m
