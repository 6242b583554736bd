-- They are weighed against their rivals as the records of a pair are.
SELECT left_seat AS left_record, right_seat AS right_record, 0 AS pass_no, weight, logit FROM {{ own("odds") }} WHERE logit >= {{ least }}
