-- How many entities there are, and how large.
WITH sized AS (SELECT COUNT(*) AS records FROM {{ entities }} GROUP BY entity),
totals AS (
    SELECT COUNT(*) AS entities, COUNT(CASE WHEN records > 1 THEN 1 END) AS with_duplicates, MAX(records) AS largest FROM sized
)
SELECT 'clusters' AS item, entities, with_duplicates, largest, (SELECT COUNT(*) FROM {{ torn }}) AS torn_records FROM totals
