-- A pair is a link if it reaches the threshold and no rival is within {{ close }} of it. Ties and doubts go to review.
WITH discounted AS (
    SELECT left_record, right_record, pass_no, weight, logit AS unrivalled, logit - left_penalty - right_penalty AS logit FROM {{ pairs }}
),
compared AS (
    SELECT d.*,
{% for side in pair.exclusive %}
        COUNT(*) OVER (PARTITION BY {{ side.column }} ORDER BY logit DESC RANGE BETWEEN UNBOUNDED PRECEDING AND {{ close }} FOLLOWING) AS {{ side.name }}_contenders,
        MAX(logit) OVER (PARTITION BY {{ side.column }}) AS {{ side.name }}_best,
{% endfor %}
    FROM discounted d
)
SELECT left_record, right_record, pass_no, weight, logit,
    CASE WHEN logit >= {{ pair.logit("threshold") }}{% for side in pair.exclusive %} AND {{ side.name }}_contenders = 1{% endfor %} THEN 'link' WHEN logit >= {{ pair.logit("review") }} THEN 'review'
        WHEN unrivalled >= {{ pair.logit("threshold") }}{% for side in pair.exclusive %} AND logit >= {{ side.name }}_best - {{ close }}{% endfor %} THEN 'review' ELSE 'rival' END AS status
FROM compared
