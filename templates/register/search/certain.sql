-- The links beyond doubt, of entities that have no other plausible one.
WITH plausible AS (SELECT * FROM {{ own("odds") }} WHERE logit >= {{ rival }})
SELECT LEAST(left_label, right_label) AS left_label, GREATEST(left_label, right_label) AS right_label, left_record, right_record,
    logit AS strength, logit, CAST('strict search' AS {{ types.label }}) AS method
FROM plausible WHERE logit >= {{ certain }}
{% for side in ("left", "right") %}
    AND {{ side }}_seat NOT IN (SELECT {{ side }}_seat FROM plausible GROUP BY {{ side }}_seat HAVING COUNT(*) > 1)
{% endfor %}
