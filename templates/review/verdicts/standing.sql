{% set table = kept("sqlmpi_verdicts") %}
-- The verdicts that stand: for each two records, the latest one that was not taken back.
WITH turned AS (
    SELECT left_source, left_id, right_source, right_id, verdict, verdict_id, decided_at FROM {{ table }}
    UNION ALL SELECT right_source, right_id, left_source, left_id, verdict, verdict_id, decided_at FROM {{ table }}
), ranked AS (
    SELECT t.*, ROW_NUMBER() OVER (ORDER BY decided_at DESC, verdict_id DESC) AS recency FROM turned t
    WHERE (left_source < right_source OR left_source = right_source AND left_id < right_id) AND verdict <> 'undo'
        AND NOT EXISTS (SELECT 1 FROM {{ table }} WHERE undoes = t.verdict_id)
)
SELECT * FROM ranked WHERE recency IN (SELECT MIN(recency) FROM ranked GROUP BY left_source, left_id, right_source, right_id)
