{% from "resolve/_chance.sql" import millionths %}
-- The links that were not made.
SELECT {{ register.year }}, left_record, right_record, method, reason, {{ millionths("logit") }} / 1000000 FROM {{ own("unmade") }}
