-- The figures of this run: counts, and never a personal value.
SELECT label AS subject, label AS stage, label AS item, label AS measure, CAST(NULL AS {{ types.real }}) AS amount
FROM (SELECT CAST(NULL AS {{ types.label }}) AS label FROM {{ db.one_row }}) blank WHERE 1 = 0
