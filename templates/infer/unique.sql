{# For each column, over the whole file: the rows that have no value, and those that repeat one. #}
{% import "dialects/duckdb/_files.sql" as read %}
{% import "infer/macros.sql" as profile %}
SELECT
{% for name in names %}
{% set value = profile.as_text(layout, name) %}
    [count(*) - count({{ value }}), count({{ value }}) - count(DISTINCT {{ db.record_key(value) }}) FILTER (WHERE {{ value }} IS NOT NULL)]{{ "," if not loop.last }}
{% endfor %}
FROM {{ read.relation(layout) }}
