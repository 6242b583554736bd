{% from "register/_earlier.sql" import earlier %}
-- The sources that held each entity in earlier years.
WITH every_record AS (SELECT record_key AS record_no, entity FROM {{ own("owners") }} UNION ALL SELECT record_key, entity FROM {{ own("away") }}),
reissues AS (
    SELECT record_no, load_year FROM {{ stored("events") }} WHERE event = 'reissue' AND load_year < {{ register.year }}
    UNION ALL SELECT record_no, {{ register.year }} FROM {{ own("events") }} WHERE event = 'reissue'
)
{{ earlier(register, stored, register.earlier_flags, "every_record", "reissues") }}
