-- The pairs that the model is sure of.
SELECT left_record, right_record FROM {{ scores }} WHERE weight >= {{ least_weight }}
