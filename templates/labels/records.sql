-- The labelled pairs among the records of this run.
{% if pair.dedupe %}
SELECT LEAST(l.record_key, r.record_key) AS left_record, GREATEST(l.record_key, r.record_key) AS right_record, is_match
{% else %}
SELECT l.record_key AS left_record, r.record_key AS right_record, is_match
{% endif %}
FROM {{ tmp("label", "pairs") }} label_pair
JOIN {{ tmp(pair.left.source.name, "ids") }} l ON TRIM(l.id) = label_pair.left_id
JOIN {{ tmp(pair.right.source.name, "ids") }} r ON TRIM(r.id) = label_pair.right_id
