-- The doubtful pairs are few, and are compared in full.
SELECT left_record, right_record FROM {{ tmp(pair.name, "identified") }} WHERE doubtful = 1
