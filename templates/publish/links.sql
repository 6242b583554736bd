{% import "publish/_result.sql" as result %}
-- The links, for a file.
{% if published %}
SELECT left_id, right_id, probability, method FROM {{ kept("link", pair.name) }} WHERE {{ result.years(pair) }}
{% else %}
SELECT {{ result.ids(pair) }}, probability, method FROM {{ result.with_ids(pair) }} WHERE status = 'link'
{% endif %}
{% if in_order %}
ORDER BY left_id, right_id
{% endif %}
