{% from "gates/_findings.sql" import meant %}
-- A gate has failed.
SELECT {{ message | literal }} AS message
FROM (
    SELECT COUNT(*) AS findings FROM (
        {{ meant(approval, subject, run) | indent(8) }}
    ) meant
) counted WHERE findings = 0
