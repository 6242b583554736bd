{% set expected = kept("expected", what) %}
-- Check that the {{ what }} are those of DuckDB.
WITH paired AS (
    SELECT COUNT(*) AS pairs FROM {{ view }} f JOIN {{ expected }} e
{% for column in columns %}
        {{ "ON" if loop.first else "AND" }} {% if column in near %}ABS(COALESCE(e.{{ column }}, 0) - COALESCE(f.{{ column }}, 0)) <= {{ near[column] }}{% else %}e.{{ column }} = f.{{ column }}{% endif +%}
{% endfor %}
)
SELECT {{ place }}, CASE WHEN pairs = (SELECT COUNT(*) FROM {{ view }}) AND pairs = (SELECT COUNT(*) FROM {{ expected }})
    THEN 'pass' ELSE 'FAIL' END, 'the {{ what }} are those of DuckDB'
FROM paired
