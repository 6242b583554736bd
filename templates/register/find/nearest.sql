{% set compared = search.pair.compared %}
-- The {{ most }} nearest records. `part` is their share of the likelihood of all that were looked at.
WITH seeded AS (
{% for name in compared %}
    {{ "UNION " if not loop.first }}SELECT n.id, v.record_no, {{ compared | listed("v.c_") }}
    FROM {{ stored("versions") }} v JOIN (SELECT id, code FROM {{ own("near") }} WHERE attribute = '{{ name }}' AND seed = 1) n ON n.code = v.c_{{ name }}
{% endfor %}
),
gains AS (
    SELECT s.id, s.record_no, 0{% for name in compared %} + COALESCE(near_{{ name }}.gain, CASE WHEN s.c_{{ name }} IS NULL THEN {{ missing }} ELSE 0 END){% endfor %} AS gain
    FROM seeded s
{% for name in compared %}
    LEFT JOIN (SELECT id, code, gain FROM {{ own("near") }} WHERE attribute = '{{ name }}') near_{{ name }} ON near_{{ name }}.code = s.c_{{ name }} AND near_{{ name }}.id = s.id
{% endfor %}
),
ranked AS (
    SELECT id, record_no, ROW_NUMBER() OVER (PARTITION BY id ORDER BY gain DESC, record_no) AS place, FLOOR(1000000 * EXP(CAST(gain - best AS {{ types.real }}))) AS likelihood
    FROM (SELECT g.*, best FROM gains g JOIN (SELECT id, MAX(gain) AS best FROM gains GROUP BY id) b ON b.id = g.id WHERE gain > best - 14) close_by
),
shared AS (
    SELECT id, record_no, place, SUM(CASE WHEN place <= {{ most }} THEN likelihood END) OVER (PARTITION BY id) / SUM(likelihood) OVER (PARTITION BY id) AS part FROM ranked
)
SELECT id, record_no, part FROM shared WHERE place <= {{ most }}
