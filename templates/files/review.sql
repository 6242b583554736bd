{% import "publish/_result.sql" as result %}
-- The doubtful pairs and the ties, likeliest first. With `match` filled in, they are labels.
SELECT {{ result.ids(pair) }}, probability, CAST(NULL AS VARCHAR) AS "match"
FROM {{ result.with_ids(pair) }}
WHERE status = 'review'
ORDER BY probability DESC, left_id, right_id
