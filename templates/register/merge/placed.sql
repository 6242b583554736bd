-- The records under their new labels.
SELECT j.record_key, j.source_bit, COALESCE(u.root, j.root) AS label, j.fresh FROM {{ own("joined") }} j LEFT JOIN {{ own("untangled") }} u ON u.label = j.label
{% if start %}
UNION ALL SELECT * FROM {{ start }} s WHERE NOT EXISTS (SELECT 1 FROM {{ own("joined") }} j WHERE j.record_key = s.record_key)
{% endif %}
