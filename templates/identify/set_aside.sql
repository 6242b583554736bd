-- The identifier links that the attributes contradict, or that a verdict decides or takes a record from.
WITH overruled AS (
    SELECT i.left_record, i.right_record FROM {{ identified }} i JOIN {{ verdicts }} v ON v.left_record = i.left_record AND v.right_record = i.right_record
{% for side in pair.exclusive %}
    UNION SELECT i.left_record, i.right_record FROM {{ identified }} i JOIN {{ verdicts }} v ON v.{{ side.column }} = i.{{ side.column }} AND v.verdict = 'match'
{% endfor %}
)
SELECT left_record, right_record, MAX(contradicted) AS contradicted FROM (
    SELECT left_record, right_record, 1 AS contradicted FROM {{ tmp(pair.name, "unconfirmed") }} WHERE balance < 0
    UNION ALL SELECT left_record, right_record, 0 FROM overruled
) reasons GROUP BY left_record, right_record
