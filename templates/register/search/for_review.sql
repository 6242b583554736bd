-- The doubtful ones go to review.
SELECT left_record, right_record, 'search', 'review', logit FROM {{ own("outcome") }} o
WHERE status <> 'rival' AND NOT EXISTS (SELECT 1 FROM {{ own("links") }} e WHERE e.left_record = o.left_record AND e.right_record = o.right_record)
