-- At first no pair has a penalty.
SELECT left_record, right_record, pass_no, weight, logit, 0 AS right_penalty FROM {{ logits }}
