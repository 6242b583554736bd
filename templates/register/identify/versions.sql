{% from "register/_candidate.sql" import candidate %}
-- Each is compared with its own last version.
SELECT {{ candidate(register, scorers, 0, 0) }}
FROM (SELECT v.*, 0 AS source_bit FROM {{ own("versions") }} v) l JOIN {{ own("changed") }} r ON r.record_key = l.record_key AND r.version_no - 1 = l.version_no
