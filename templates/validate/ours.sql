{% from "validate/_published.sql" import published %}
-- Our links. One that contradicts theirs is `opposed`, and is shown on the row of theirs.
SELECT CASE WHEN t.is_match = 1 THEN 'confirmed' WHEN t.is_match = 0 THEN 'contradicted'
{% for side in pair.exclusive %}
        WHEN {{ side.alias }}.id IS NOT NULL THEN 'opposed'
{% endfor %}
        ELSE 'new' END,
    o.left_id, o.right_id, o.probability, o.method, CASE WHEN t.is_match = 0 THEN 'said to be two people' END, NULL, NULL
FROM {{ published(pair, only_links=true) }} o
LEFT JOIN {{ tmp("label", "pairs") }} t ON t.left_id = o.left_id AND t.right_id = o.right_id
{% for side in pair.exclusive %}
LEFT JOIN (SELECT DISTINCT {{ side.name }}_id AS id FROM {{ tmp("unshared") }}) {{ side.alias }} ON {{ side.alias }}.id = o.{{ side.name }}_id
{% endfor %}
