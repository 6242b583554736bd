-- Two records that the labels put in different entities are never linked.
SELECT scored.left_record, scored.right_record
FROM {{ scored }} scored
JOIN {{ tmp(pair.name, "labelled") }} l ON l.record_key = scored.left_record AND l.side = 'left'
JOIN {{ tmp(pair.name, "labelled") }} r ON r.record_key = scored.right_record
    AND r.side = '{{ "left" if pair.dedupe else "right" }}'
WHERE l.entity <> r.entity
