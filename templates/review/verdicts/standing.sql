-- The verdicts that stand: for each two records, the latest one that was not taken back.
WITH turned AS (
    SELECT left_source, left_id, right_source, right_id, verdict, decided_at, verdict_id FROM {{ kept("sqlmpi_verdicts") }}
    UNION ALL
    SELECT right_source, right_id, left_source, left_id, verdict, decided_at, verdict_id FROM {{ kept("sqlmpi_verdicts") }}
),
ranked AS (
    SELECT t.*, ROW_NUMBER() OVER (ORDER BY decided_at DESC, verdict_id DESC) AS recency,
        ROW_NUMBER() OVER (
            PARTITION BY left_source, left_id, right_source, right_id ORDER BY decided_at DESC, verdict_id DESC) AS place
    FROM turned t
    WHERE (left_source < right_source OR left_source = right_source AND left_id < right_id) AND verdict <> 'undo'
        AND NOT EXISTS (SELECT 1 FROM {{ kept("sqlmpi_verdicts") }} undone WHERE undone.undoes = t.verdict_id)
)
SELECT left_source, left_id, right_source, right_id, verdict, verdict_id, recency FROM ranked WHERE place = 1
