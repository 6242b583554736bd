-- In how many entities the two records lie.
{% if live %}
SELECT COUNT(DISTINCT entity) AS entities FROM {{ tmp(pair.name, "entities") }} e JOIN {{ keys }} k ON e.record_key IN (k.left_record, k.right_record)
{% else %}
SELECT COUNT(DISTINCT entity) AS entities FROM {{ kept("entity", pair.name) }} e JOIN {{ asked }} a ON e.record_id IN (a.left_id, a.right_id)
WHERE e.load_year = {{ pair.left.source.year }}
{% endif %}
