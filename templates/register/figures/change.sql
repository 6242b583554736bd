-- The population, and its change since the year before, if there is one.
WITH now_counted AS (SELECT SUM(entities) AS entities, SUM(entities * resident) AS residents FROM {{ own("cube") }}),
then_counted AS (
    SELECT COUNT(*) AS previous_residents, COUNT(p.entity) AS stayed FROM {{ stored("people") }} b
    LEFT JOIN {{ own("people") }} p ON p.entity = b.entity AND p.resident = 1
    WHERE b.load_year = (SELECT base_year FROM {{ own("load") }}) AND b.resident = 1
),
events AS (
    SELECT {% for event in ("merge", "split", "reissue") %}COUNT(CASE event WHEN '{{ event }}' THEN 1 END) AS {{ event }}s{{ ", " if not loop.last }}{% endfor +%}
    FROM (SELECT event FROM {{ own("events") }} UNION ALL SELECT event FROM {{ stored("events") }} WHERE load_year = {{ register.year }} AND event <> 'reissue') of_the_year
)
SELECT 'all' AS item, {{ register.year }} AS year, entities, residents, previous_residents, residents - stayed AS entered, previous_residents - stayed AS departed, merges, splits, reissues
FROM now_counted CROSS JOIN then_counted CROSS JOIN events
