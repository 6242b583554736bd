{# For each column of several words, the other columns whose values nearly always stand within its own. #}
WITH cells AS (
    SELECT row_key, CAST(substr(col, 2) AS INTEGER) AS position, upper(val) AS val
    FROM (SELECT hash(sampled) AS row_key, * FROM sample_{{ side }} sampled ORDER BY row_key LIMIT 200)
        UNPIVOT (val FOR col IN (COLUMNS('^c\d+$')))
    GROUP BY ALL
),
wholes AS (SELECT *, count(*) OVER (PARTITION BY position) AS filled FROM cells WHERE position IN ({{ positions | listed }}))
SELECT wholes.position, cells.position
FROM wholes JOIN cells ON cells.row_key = wholes.row_key AND cells.position <> wholes.position
WHERE contains(wholes.val, cells.val) AND length(cells.val) > 1
GROUP BY wholes.position, cells.position, filled
HAVING count(*) > 0.8 * filled
ORDER BY ALL
