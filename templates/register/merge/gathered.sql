-- All the records of those entities, with the identifiers that are their own.
SELECT s.record_key, s.source_bit, m.label, {{ register.pair.compared | listed("s.", "_code") }},
{% for name in register.exclusive_identifiers %}
    CASE WHEN d.record_key IS NULL THEN s.{{ name }}_hash END AS {{ name }}_hash,
{% endfor %}
FROM {{ own("records") }} s
JOIN (SELECT record_key, label FROM {{ members }} WHERE label IN (SELECT left_label FROM {{ own("couples") }} UNION ALL SELECT right_label FROM {{ own("couples") }})) m ON m.record_key = s.record_key
LEFT JOIN {{ own("distrusted") }} d ON d.record_key = s.record_key
