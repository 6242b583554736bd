-- The run's figures.
SELECT run, subject, stage, item, measure, amount FROM {{ tmp("run") }} CROSS JOIN {{ tmp("metrics") }}
