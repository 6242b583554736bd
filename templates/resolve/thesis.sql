-- The thesis's rule: of the pairs that the classifier accepts, keep each left record's most probable, then each right
-- record's. Equal maxima go to review.
WITH logits AS (
    SELECT left_record, right_record, pass_no, weight, weight + {{ prior }} AS logit FROM {{ scored }}
),
best_of_left AS (
    SELECT l.*, CASE WHEN logit >= {{ pair.logit("threshold") }} AND logit = MAX(logit) OVER (PARTITION BY left_record) THEN logit END AS survivor FROM logits l
),
best_of_both AS (
    SELECT b.*, CASE WHEN survivor = MAX(survivor) OVER (PARTITION BY right_record) THEN 1 ELSE 0 END AS chosen FROM best_of_left b
)
SELECT left_record, right_record, pass_no, weight, logit,
    CASE WHEN chosen = 0 THEN 'rival'
        WHEN SUM(chosen) OVER (PARTITION BY left_record) = 1 AND SUM(chosen) OVER (PARTITION BY right_record) = 1 THEN 'link'
        ELSE 'review' END AS status
FROM best_of_both
