-- How many labels name records, and the links that they give.
SELECT (SELECT COUNT(*) FROM {{ tmp(pair.name, "labelled") if by_entity else tmp("label", "records") }}) AS used, COUNT(*) AS links
FROM {{ tmp("label", "records") }} WHERE is_match = 1
