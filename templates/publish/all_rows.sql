{% import "publish/_result.sql" as result %}
-- No row was lost or doubled.
SELECT 'Pair {{ pair.name }}: a source changed during the run. Run it again.' AS message FROM {{ db.one_row }}
WHERE (SELECT COUNT(*) FROM {{ kept("scored", pair.name) }} WHERE {{ result.years(pair) }})
    <> (SELECT COUNT(*) FROM {{ tmp(pair.name, "result") }} WHERE {{ result.shown }})
