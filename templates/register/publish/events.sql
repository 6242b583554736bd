-- The merges, splits and reissued ids.
SELECT {{ register.year }}, event, entity, successor, record_no FROM {{ own("events") }}
