-- The records under their new labels.
SELECT j.record_key, j.source_no, COALESCE(u.root, j.root) AS label, j.fresh FROM {{ own("joined") }} j LEFT JOIN {{ own("untangled") }} u ON u.label = j.label
