-- Keep those that differ from the last ones kept, unless a record that was added by hand stands in their place.
WITH latest AS (SELECT record_no, MAX(load_year) AS load_year FROM {{ stored("spellings") }} WHERE source_name = '{{ member.name }}' GROUP BY record_no),
earlier AS (
    SELECT s.record_no{% for part in spelling.columns | batch(3) %}, {{ db.spelling(part) }} AS print_{{ loop.index }}{% endfor +%}
    FROM {{ stored("spellings") }} s JOIN latest l ON l.record_no = s.record_no AND l.load_year = s.load_year WHERE s.source_name = '{{ member.name }}'
),
arrived AS (SELECT r.*{% for part in spelling.columns | batch(3) %}, {{ db.spelling(part) }} AS print_{{ loop.index }}{% endfor %} FROM {{ own("spelt", member.name) }} r)
SELECT record_no, '{{ member.name }}', {{ register.year }}, 0{% for column in spelling.columns %}, {{ column }}{% endfor %} FROM arrived a
WHERE NOT EXISTS (SELECT 1 FROM earlier e WHERE e.record_no = a.record_no{% for _ in spelling.columns | batch(3) %} AND e.print_{{ loop.index }} = a.print_{{ loop.index }}{% endfor %})
    AND NOT EXISTS (SELECT 1 FROM {{ own("standing") }} x WHERE x.record_no = a.record_no)
