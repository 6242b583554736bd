{# The rows, the empty ones, and those that give totals or repeat the header. It goes by the first `width`
   cells of each. A broken row is met here, and not halfway through a run. #}
{% import "dialects/duckdb/_files.sql" as read %}
SELECT count(*), count(*) FILTER (WHERE {{ read.is_empty(width) }}),
    count(*) FILTER (WHERE CASE WHEN regexp_matches(c1, {{ totals.pattern | literal }}, 'i')
        THEN NOT regexp_matches(concat(''{% for _ in layout.names[1:width] %}, c{{ loop.index + 1 }}{% endfor %}), '\pL')
{% if header.cells %}
        WHEN {% for cell in header.cells[:3] %}{{ " AND " if not loop.first }}ends_with(lower(coalesce(c{{ loop.index }}, '')), {{ cell | lower | literal }}){% endfor %} THEN true
{% endif %}
        END)
FROM {{ read.cells(layout) }}
