-- How much there is to learn from.
SELECT (SELECT COUNT(*) FROM {{ tmp(pair.name, "known") }}) AS known_links,
    (SELECT COUNT(*) FROM {{ tmp(pair.name, "known") }} WHERE method = 'identifier') AS identifier_links,
{% for side in pair.sides %}
    (SELECT COUNT(*) FROM {{ side.records }}{% if side.flag %} WHERE {{ side.flag }} = 1{% endif %}) AS {{ side.name }}_records,
{% endfor %}
FROM {{ db.one_row }}
