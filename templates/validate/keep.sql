{% from "monitor/_figures.sql" import named_amount %}
-- The counts join the figures of the run that published the pair's links.
WITH publications AS (
    SELECT run FROM {{ kept("sqlmpi_metrics") }}
    WHERE stage = 'publish' OR (subject = '{{ pair.name }}' AND stage = 'sides'
        AND amount = CASE measure WHEN 'left' THEN {{ pair.left.source.year }} ELSE {{ pair.right.source.year }} END)
    GROUP BY run HAVING COUNT(*) = 3
),
validations AS (
    SELECT COUNT(*) + 1 AS validation_no FROM {{ kept("sqlmpi_metrics") }} WHERE stage = 'validate' AND measure = 'given'
)
SELECT run, '{{ pair.name }}', 'validate', {{ db.text("validation_no") }} || '. ' || {{ name[-200:] | literal }}, {{ named_amount() }}
FROM publications CROSS JOIN validations CROSS JOIN {{ db.texts(counts.items() | map("join", "=") | list, "entry") }} counts
WHERE run = (SELECT MAX(run) FROM publications)
