-- The verdicts for which no values are kept.
SELECT * FROM {{ kept("sqlmpi_verdicts") }} v
WHERE verdict IN ('match', 'non_match') AND NOT EXISTS (SELECT 1 FROM {{ kept("sqlmpi_judged") }} j WHERE j.verdict_id = v.verdict_id)
