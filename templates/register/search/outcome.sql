{% from "resolve/_chance.sql" import millionths %}
-- What was decided of each two entities.
SELECT LEAST(o.left_label, o.right_label) AS left_label, GREATEST(o.left_label, o.right_label) AS right_label, o.left_record, o.right_record,
    d.logit, {{ millionths("d.logit") }} / 1000000 AS probability, d.status
FROM {{ decided }} d JOIN {{ own("odds") }} o ON o.left_seat = d.left_record AND o.right_seat = d.right_record
