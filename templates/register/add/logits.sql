-- They are weighed against their rivals as the records of a pair are.
SELECT record_no AS left_record, seat AS right_record, 0 AS pass_no, weight, logit FROM {{ own("odds") }} WHERE entity > 0 AND logit >= {{ least }}
