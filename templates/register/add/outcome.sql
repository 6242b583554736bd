{% from "resolve/_chance.sql" import millionths %}
-- What was decided of each record and entity. The entity's first record stands for it.
WITH outcomes AS (
    SELECT o.id, o.record_no, o.entity, d.logit, d.status FROM {{ decided }} d JOIN {{ own("odds") }} o ON o.record_no = d.left_record AND o.seat = d.right_record WHERE status <> 'rival'
    UNION ALL SELECT id, record_no, entity, logit, 'link' FROM {{ own("odds") }} WHERE entity < 0 AND logit >= {{ register.pair.logit("threshold") }}
)
SELECT o.*, {{ millionths("logit") }} / 1000000 AS probability, m.partner_no
FROM outcomes o JOIN (SELECT id, entity, MIN(record_no) AS partner_no FROM {{ own("met") }} GROUP BY id, entity) m ON m.id = o.id AND m.entity = o.entity
