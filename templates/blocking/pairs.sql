{% set candidates = tmp(pair.name, "blocking_candidates") %}
-- {{ "The known links that are no candidates" if missed else "The candidates" }}, under the records' own ids.
SELECT {{ "LEAST(l.id, r.id)" if pair.dedupe else "l.id" }} AS left_id, {{ "GREATEST(l.id, r.id)" if pair.dedupe else "r.id" }} AS right_id
FROM {{ tmp(pair.name, "known") if missed else candidates }} pairs
{% for side in pair.sides %}
JOIN {{ tmp(side.source.name, "ids") }} {{ side.alias }} ON {{ side.alias }}.record_key = pairs.{{ side.column }}
{% endfor %}
{% if missed %}
WHERE NOT EXISTS (SELECT 1 FROM {{ candidates }} c WHERE c.left_record = pairs.left_record AND c.right_record = pairs.right_record)
{% endif %}
ORDER BY left_id, right_id
