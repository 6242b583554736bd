{# Each link beside its records, least certain first. `cells` lists (side, column) in the order wanted. #}
{% from "files/_records.sql" import records %}
SELECT links.probability, links.method, links.left_id, links.right_id,
{% for side, name in cells %}
    {{ db.text(("r." if side else "l.") ~ name | quoted) }},
{% endfor %}
FROM {{ db.read(result) }} links
JOIN {{ records(sources[0]) }} l ON l.sqlmpi_id = links.left_id
JOIN {{ records(sources[1]) }} r ON r.sqlmpi_id = links.right_id
ORDER BY links.probability, links.left_id, links.right_id
