-- Check that {{ claim }}.
WITH paired AS (
    SELECT COUNT(*) AS pairs FROM {{ found }} f JOIN {{ expected }} e
        ON {% for column in equal %}{{ " AND " if not loop.first }}e.{{ column }} = f.{{ column }}{% endfor +%}
{% for column in close %}
        AND ABS(e.{{ column }} - f.{{ column }}) < 0.001
{% endfor %}
)
SELECT {{ place }}, CASE WHEN pairs = (SELECT COUNT(*) FROM {{ found }}) AND pairs = (SELECT COUNT(*) FROM {{ expected }})
    THEN 'pass' ELSE 'FAIL' END, {{ claim | literal }}
FROM paired
