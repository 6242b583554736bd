-- Check an answer that `{{ command }}` gets.
INSERT INTO {{ kept("checks") }}
SELECT {{ place }}, CASE WHEN COUNT(*) = {{ rows | length }}
{% for row in rows %}
    AND COUNT(CASE WHEN {% for name, value in row.items() %}{{ " AND " if not loop.first }}
    {%- if value is none %}{{ name }} IS NULL{% elif value is string %}{{ name }} = {{ value | literal }}{% else %}ABS({{ name }} - {{ value }}) < 0.001{% endif %}
    {%- endfor %} THEN 1 END) > 0
{% endfor %}
    THEN 'pass' ELSE 'FAIL' END, '{{ command }} answers as on DuckDB'
FROM (
{{ query }}
) answer
