-- What the labels say of each pair of records.
WITH answered AS (
    SELECT LEAST(l.node, r.node) AS one, GREATEST(l.node, r.node) AS other,
        LEAST(l.source_name, r.source_name) AS first_source, GREATEST(l.source_name, r.source_name) AS last_source,
        {% if answers %}CASE WHEN UPPER(answer) IN ({{ yes | map("literal") | join(", ") }}) THEN 1 ELSE 0 END{% else %}1{% endif %} AS is_match
    FROM {{ given }} t
{% for side in ("left", "right") %}
    JOIN {{ tmp("nodes") }} {{ side[0] }} ON TRIM({{ side[0] }}.record_id) = t.{{ side }}_id
        AND {% if sources %}{{ side[0] }}.source_name = '{{ sources[loop.index0] }}'{% else %}LOWER({{ side[0] }}.source_name) = LOWER(t.{{ side }}_source){% endif +%}
{% endfor %}
    WHERE l.node <> r.node{% if two_sided %} AND l.source_name <> r.source_name{% endif %}{% if answers %} AND UPPER(answer) <> 'UNSURE'{% endif +%}
)
SELECT one, other, first_source, last_source, MIN(is_match) AS is_match, MAX(is_match) AS second_answer, COUNT(*) AS labels
FROM answered GROUP BY one, other, first_source, last_source
