{% from "gates/_findings.sql" import approved, named %}
-- An approval that names no pair and no run can mean only the latest run: no other pair waits for one.
WITH latest_runs AS (
    SELECT COALESCE(m.subject, 'register') AS linked, MAX(r.run) AS run
    FROM {{ kept("sqlmpi_runs") }} r LEFT JOIN {{ kept("sqlmpi_metrics") }} m ON m.run = r.run AND m.stage = 'outcome' AND m.measure = 'links'
    GROUP BY m.subject
)
SELECT 'Say what you approve: run ' || {{ db.text("g.run") }} || ', of ' || linked || ', also waits, and is not the latest. '
    || '`sqlmpi report` gives the command for each finding, such as `sqlmpi approve ' || subject || ' --run ' || {{ db.text("g.run") }} || ' --gate ' || gate || ' --reason TEXT`.' AS message
FROM {{ kept("sqlmpi_gates") }} g JOIN latest_runs l ON l.run = g.run
WHERE outcome = 'failed' AND {{ named(approval) }} AND NOT {{ approved() }}
    AND g.run < (SELECT MAX(run) FROM {{ kept("sqlmpi_runs") }})
