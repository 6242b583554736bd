-- The doubtful ones are compared in full.
SELECT left_record, right_record FROM {{ own("identified_apart") }} WHERE doubtful = 1
