-- The verdicts that stand, by the numbers of their records. One lapses if an id of it is reissued after the year that
-- it was given in.
WITH numbered AS (
    SELECT v.verdict_id, v.verdict, v.recency, v.record_no AS left_record, r.record_no AS right_record,
        COALESCE(h.load_year, CASE WHEN h.lapsed = 1 THEN 0 END, (SELECT latest_year FROM {{ own("load") }}), {{ register.year }}) AS load_year
    FROM {{ stored("keys") }} r JOIN (
        SELECT s.*, record_no FROM {{ stored("keys") }} JOIN {{ standing }} s ON source_name = left_source AND record_id = left_id
    ) v ON r.source_name = v.right_source AND r.record_id = v.right_id
    LEFT JOIN {{ stored("heeded") }} h ON h.verdict_id = v.verdict_id
    WHERE v.verdict <> 'unsure'
),
reissues AS (
    SELECT record_key, MAX(load_year) AS load_year FROM (
        SELECT record_no AS record_key, load_year FROM {{ stored("events") }} WHERE event = 'reissue' AND load_year < {{ register.year }}
        UNION ALL SELECT record_key, {{ register.year }} FROM {{ own("reissued") }}
    ) ever GROUP BY record_key
)
SELECT n.*, CASE WHEN l.load_year > n.load_year OR r.load_year > n.load_year THEN 1 ELSE 0 END AS lapsed
FROM numbered n LEFT JOIN reissues l ON l.record_key = n.left_record LEFT JOIN reissues r ON r.record_key = n.right_record
