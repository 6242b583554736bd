-- The contradicted ones, whose records go on to be matched.
SELECT left_record, right_record FROM {{ tmp(pair.name, "set_aside") }} WHERE contradicted = 1
