{% from "resolve/_chance.sql" import millionths %}
-- The links of this build. Those by identifier that an earlier year has are not kept again.
SELECT {{ register.year }}, left_record, right_record, method, {{ millionths("logit") }} / 1000000 FROM {{ own("kept") }}
UNION ALL SELECT {{ register.year }}, left_record, right_record, 'identifier', 1 FROM {{ own("sharing") }} i
WHERE (news = 1 OR (SELECT COUNT(*) FROM {{ own("unlinked") }}) > 0)
    AND NOT EXISTS (SELECT 1 FROM {{ own("contested") }} c WHERE c.left_record = i.left_record AND c.right_record = i.right_record)
