-- Those of the given verdicts that are not stored yet.
SELECT * FROM {{ given }} g WHERE NOT EXISTS (SELECT 1 FROM {{ kept("sqlmpi_verdicts") }} v WHERE v.verdict_id = g.verdict_id)
