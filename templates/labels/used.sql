-- How many labels name records, and the links that they give.
SELECT (SELECT COUNT(*) FROM {{ tmp(pair.name, "labelled") if by_entity else tmp("label", "records") }}) AS used,
    (SELECT COUNT(*) FROM {{ tmp("label", "records") }} WHERE is_match = 1) AS links,
    COUNT({{ "entity" if by_entity else "answer" }}) AS answered, COUNT(*) AS given
FROM {{ tmp("label", "rows") }}
