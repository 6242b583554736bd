-- When this run began. Where stages run apart, each adds a row when it is done.
SELECT CAST(0 AS {{ types.int }}) AS step, CAST('begin' AS {{ types.label }}) AS stamp, {{ db.now }} AS finished
FROM {{ db.one_row }}
