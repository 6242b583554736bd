-- Keep those that differ from the last ones kept, unless a record that was added by hand stands in their place.
{% if spelling.sparse %}
-- A record that has always been spelt cleanly has no row.
{% endif %}
WITH latest AS (SELECT record_no, MAX(load_year) AS load_year FROM {{ stored("spellings") }} WHERE source_name = '{{ member.name }}' GROUP BY record_no),
earlier AS (
    SELECT s.record_no{% for part in spelling.columns | batch(3) %}, {{ db.spelling(part) }} AS print_{{ loop.index }}{% endfor +%}
    FROM {{ stored("spellings") }} s JOIN latest l ON l.record_no = s.record_no AND l.load_year = s.load_year WHERE s.source_name = '{{ member.name }}'
)
SELECT a.record_no, '{{ member.name }}', {{ register.year }}, 0{% for column in spelling.columns %}, {{ column }}{% endfor %} FROM {{ own("spelt", member.name) }} a LEFT JOIN earlier e ON e.record_no = a.record_no
WHERE CASE WHEN e.record_no IS NULL THEN {% if spelling.sparse %}CASE WHEN {{ spelling.columns | listed(after=" IS NOT NULL", by=" OR ") }} THEN 1 END{% else %}1{% endif %}
    {%- for part in spelling.columns | batch(3) %} WHEN e.print_{{ loop.index }} <> {{ db.spelling(part) }} THEN 1{% endfor %} END = 1
    AND NOT EXISTS (SELECT 1 FROM {{ own("standing") }} x WHERE x.record_no = a.record_no)
