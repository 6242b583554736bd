-- The links that were weighed and not made, each with one reason.
WITH owners AS (
    SELECT * FROM {{ own("owners") }} WHERE record_key IN (SELECT left_record FROM {{ own("aside") }} UNION ALL SELECT right_record FROM {{ own("aside") }})
),
ranked AS (
    SELECT a.*, ROW_NUMBER() OVER (PARTITION BY LEAST(left_record, right_record), GREATEST(left_record, right_record)
        ORDER BY CASE reason WHEN 'tie' THEN -1 WHEN 'review' THEN 0 WHEN 'contradicted' THEN 2 ELSE 1 END, reason, method, logit DESC NULLS LAST, left_record) AS place
    FROM {{ own("aside") }} a JOIN owners l ON l.record_key = left_record JOIN owners r ON r.record_key = right_record WHERE l.entity <> r.entity
)
SELECT left_record, right_record, method, reason, logit FROM ranked WHERE place = 1
