{% import "publish/_result.sql" as result %}
-- The links that these models make.
SELECT {{ result.ids(pair) }}, probability FROM {{ result.with_ids(pair) }} WHERE status = 'link'
