-- The ties of the thesis's method go to review.
SELECT left_record, right_record, method, status, logit FROM {{ own("pair_outcomes") }} WHERE status = 'review'
