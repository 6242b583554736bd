-- The links are the scored pairs within an entity, each as sure as the weaker of its two records' best links
-- there. A likely pair that ended up in two entities goes to review.
WITH placed AS (
    SELECT s.left_record, s.right_record, s.pass_no, s.weight, s.weight + {{ prior }} AS logit,
        CASE WHEN l.entity = r.entity THEN 1 ELSE 0 END AS linked
    FROM {{ tmp(pair.name, "scored") }} s
    JOIN {{ entities }} l ON l.record_key = s.left_record JOIN {{ entities }} r ON r.record_key = s.right_record
),
ends AS (
    SELECT left_record AS record_key, logit FROM placed WHERE linked = 1
    UNION ALL SELECT right_record, logit FROM placed WHERE linked = 1
),
best AS (SELECT record_key, MAX(logit) AS logit FROM ends GROUP BY record_key)
SELECT s.left_record, s.right_record, s.pass_no, s.weight, CASE WHEN s.linked = 1 THEN LEAST(l.logit, r.logit) ELSE s.logit END AS logit,
    CASE WHEN s.linked = 1 THEN 'link' WHEN s.logit >= {{ pair.logit("review") }} THEN 'review' ELSE 'rival' END AS status
FROM placed s LEFT JOIN best l ON l.record_key = s.left_record LEFT JOIN best r ON r.record_key = s.right_record
