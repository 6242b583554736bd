-- The pairs held for review, and the links that are no further above a half than the review threshold is below it.
SELECT left_id, right_id, ROW_NUMBER() OVER (ORDER BY ABS(logit), left_id, right_id) AS place FROM {{ result }}
WHERE status = 'review' OR status = 'link' AND logit < {{ -pair.logit("review") }}
