{# Reads every cell, so that a broken row or byte is met here and not halfway through a run. #}
{% import "dialects/duckdb/_files.sql" as read %}
SELECT count(*), count(*) FILTER (WHERE {{ read.is_empty(layout) }}),
    count(*) FILTER (WHERE CASE WHEN regexp_matches(c1, {{ totals | literal }}, 'i')
        THEN NOT regexp_matches(concat(''{% for _ in layout.names[1:] %}, c{{ loop.index + 1 }}{% endfor %}), '\pL') END)
FROM {{ read.cells(layout) }}
