-- The near-certain links of {{ pair.name }} stand. What it doubts is decided later, between whole entities.
SELECT left_record, right_record, logit, '{{ pair.name }}', CASE WHEN status = 'link'{% if not (pair.thesis or pair.dedupe) %} AND COALESCE(logit, {{ certain }}) >= {{ certain }}{% endif %} THEN 'link'
    {%- if pair.thesis %} WHEN status = 'review' THEN 'review'{% endif %} ELSE 'open' END
FROM {{ tmp(pair.name, "result") }}
