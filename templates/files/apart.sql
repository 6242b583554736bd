-- Two records of a file that holds nobody twice are two people, unless labels join them, or they would be linked even
-- if the file had one duplicate in all. Only those that resemble each other, or a third, could end in one entity.
WITH files (file, records) AS (VALUES {% for label, records in files.items() %}({{ label | literal }}, {{ records }}){{ ", " if not loop.last }}{% endfor %}),
members AS (
    SELECT record_key, file, records FROM {{ tmp(pair.left.source.name, "ids") }} ids JOIN files ON file = split_part(ids.id, ':', 1)
),
scored AS (SELECT left_record, right_record, weight + {{ prior }} AS logit FROM {{ tmp(pair.name, "scored") }}),
ends AS (
    SELECT unnest([left_record, right_record]) AS record_key, unnest([right_record, left_record]) AS other, known
    FROM (
        SELECT left_record, right_record, false AS known FROM scored WHERE logit > {{ least }}
        UNION ALL SELECT left_record, right_record, true FROM {{ tmp(pair.name, "known") }}
    )
    UNION ALL SELECT record_key, record_key, true FROM members
),
near AS MATERIALIZED (SELECT * FROM ends JOIN members USING (record_key)),
rivals AS (
    SELECT l.record_key AS lesser, r.record_key AS greater, l.records
    FROM near l JOIN near r ON r.other = l.other AND r.file = l.file AND r.record_key > l.record_key
    GROUP BY ALL HAVING NOT bool_or(l.known AND r.known)
)
SELECT coalesce(left_record, lesser) AS left_record, coalesce(right_record, greater) AS right_record
FROM rivals LEFT JOIN scored ON least(left_record, right_record) = lesser AND greatest(left_record, right_record) = greater
WHERE coalesce(logit < 1000 * ln(records), true)
