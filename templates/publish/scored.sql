{% import "publish/_result.sql" as result %}
-- The links and their likelier rivals, under the records' own ids.
SELECT {{ pair.left.source.year }}, {{ pair.right.source.year }}, {{ result.ids(pair) }}, probability, method, status, pass_no, weight, logit
FROM {{ result.with_ids(pair) }}
WHERE {{ result.shown }}
