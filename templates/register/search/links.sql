-- The links{{ ", as far as the precision allows" if floors }}.
SELECT left_label, right_label, left_record, right_record, logit AS strength, logit, CAST('search' AS {{ types.label }}) AS method
FROM {{ own("outcome") }} o WHERE status = 'link'
{% for pair, floor in floors.items() %}
    AND NOT EXISTS (SELECT 1 FROM {{ own(pair, "links") }} p CROSS JOIN {{ floor }} WHERE p.left_record = o.left_record AND p.right_record = o.right_record AND p.logit <= too_low)
{% endfor %}
