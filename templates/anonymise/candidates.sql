{% set values = pair.values(attribute.name) %}
-- The pairs of values of {{ attribute.name }} that a measure might find alike.
WITH ends AS (
    SELECT *, CASE{% for most, length in lengths %} WHEN COUNT(*) OVER () > {{ most }} THEN {{ length }}{% endfor %} ELSE 0 END AS end_length,
        left(val, end_length) AS opening, right(val, end_length) AS ending
    FROM {{ values }} WHERE code > 0
)
SELECT one_code, other_code, one_code AS left_{{ attribute.name }}_code, other_code AS right_{{ attribute.name }}_code FROM (
{% for column in shared %}
    {{ "UNION ALL " if not loop.first }}SELECT l.code AS one_code, r.code AS other_code FROM ends l JOIN ends r ON r.{{ column }} = l.{{ column }}
    WHERE l.code < r.code{% for earlier in shared[:loop.index0] %} AND (l.{{ earlier }} = r.{{ earlier }}) IS NOT TRUE{% endfor +%}
{% endfor %}
)
