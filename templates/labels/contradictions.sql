-- Labels must not contradict one another.
SELECT {{ in_two_entities | literal }} AS message
FROM {{ tmp(pair.name, "labelled") }} GROUP BY side, record_key HAVING COUNT(*) > 1
UNION ALL SELECT {{ both_answers | literal }} FROM {{ tmp("label", "pairs") }} WHERE contradicted = 1
