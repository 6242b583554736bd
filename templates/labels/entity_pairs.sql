-- Each pair that the labels put in one entity.
SELECT DISTINCT l.id AS left_id, r.id AS right_id, 1 AS is_match, 0 AS contradicted
FROM {{ tmp("label", "rows") }} l JOIN {{ tmp("label", "rows") }} r ON r.entity = l.entity
WHERE LOWER(l.source_name) = LOWER({{ sources[0] | literal }}) AND LOWER(r.source_name) = LOWER({{ sources[-1] | literal }})
    AND {{ "l.id < r.id" if pair.dedupe else "l.id IS NOT NULL AND r.id IS NOT NULL" }}
