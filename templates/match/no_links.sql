-- The links by match key. Each key adds its own.
SELECT left_record, right_record, method FROM {{ tmp(pair.name, "known") }} WHERE 1 = 0
