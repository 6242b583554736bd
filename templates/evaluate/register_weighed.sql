-- The links that hold the entities together, and those that were too doubtful to be made.
SELECT left_source, left_id, right_source, right_id, probability, 0 AS made FROM {{ kept("register_aside") }} WHERE load_year = {{ year }} AND reason = 'review'
{% if linked %}
UNION ALL SELECT left_source, left_id, right_source, right_id, probability, 1 FROM {{ kept("register_links") }} WHERE load_year <= {{ year }}
{% endif %}
