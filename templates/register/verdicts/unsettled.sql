-- The records of the entities that a verdict of `match` runs between.
WITH judged AS (SELECT record_key, label FROM {{ own("members") }} WHERE record_key IN (SELECT record_key FROM {{ own("judged") }})),
between_entities AS (
    SELECT l.label AS left_label, r.label AS right_label FROM {{ own("verdicts") }} v
    JOIN judged l ON l.record_key = v.left_record JOIN judged r ON r.record_key = v.right_record
    WHERE v.verdict = 'match' AND l.label <> r.label
)
SELECT * FROM {{ own("members") }} WHERE label IN (SELECT left_label FROM between_entities UNION ALL SELECT right_label FROM between_entities)
