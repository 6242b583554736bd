{% from "gates/_findings.sql" import same_finding %}
-- The findings of one run, with their approvals.
SELECT g.run, g.subject, g.gate, g.item, g.observed, g.total, g.allowed, g.outcome, a.approver, a.reason, a.approved
FROM {{ kept("sqlmpi_gates") }} g
LEFT JOIN {{ kept("sqlmpi_approvals") }} a ON g.outcome IN ('failed', 'approved') AND {{ same_finding() }}
WHERE g.run = {{ run }}
