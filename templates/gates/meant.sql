{% from "gates/_findings.sql" import meant %}
-- The findings that the approval names.
{{ meant(approval, subject, run) }}
