-- The labelled matches.
SELECT left_record, right_record FROM {{ tmp(pair.name, "known") }} WHERE method = 'label'
