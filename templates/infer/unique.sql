{# For each column, over the whole file: the rows that have no value, and those that repeat one. #}
{% from "infer/_fields.sql" import rows_of %}
SELECT
{% for position in positions %}
    [count(*) - count(c{{ position }}),
        count(c{{ position }}) - count(DISTINCT {{ db.record_key("c" ~ position) }}) FILTER (WHERE c{{ position }} IS NOT NULL)],
{% endfor %}
FROM {{ rows_of(layout) }}
