-- The result: every link, and every scored pair that was still a rival. A link that needed no model has no weight.
SELECT left_record, right_record, pass_no, weight, logit, probability, CAST('model' AS {{ types.label }}) AS method,
{% if floor %}
    CAST(CASE WHEN status = 'link' AND logit <= too_low THEN 'review' ELSE status END AS {{ types.label }}) AS status
FROM {{ tmp(pair.name, "modelled") }} CROSS JOIN {{ floor }}
{% else %}
    status FROM {{ tmp(pair.name, "modelled") }}
{% endif %}
{% for table in links %}
UNION ALL SELECT left_record, right_record, NULL, NULL, NULL, 1, method, 'link' FROM {{ table }}
{% endfor %}
