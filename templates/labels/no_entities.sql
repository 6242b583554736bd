-- Labels of pairs name no entity.
SELECT 'left' AS side, left_record AS record_key, method AS entity FROM {{ tmp(pair.name, "known") }} WHERE 1 = 0
