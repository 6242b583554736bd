{# How many values of each column fit each set of formats, when read as a run would read them. #}
{% set date = plugin("types", "date") %}
WITH candidates AS MATERIALIZED (
    SELECT position, records, val AS raw, {{ db.fold("val") | indent }} AS folded
    FROM (SELECT * REPLACE (regexp_replace(left(val, 50), '^\d{7}$', '0\0') AS val) FROM tasted) padded
    WHERE position IN ({{ positions | listed }})
),
arranged AS MATERIALIZED (
    SELECT position, records, raw,
{% for column in readings %}
        {{ date.arrange("raw", "folded", column, year) | indent(8) }} AS arranged_{{ loop.index }},
{% endfor %}
    FROM candidates
    WHERE NOT {{ db.matches("folded", date.placeholders) }}
),
dates AS (
    SELECT position, records, [
{% for column in readings %}
        {{ date.clean("raw", "arranged_" ~ loop.index, column, year) | indent(8) }},
{% endfor %}
    ] AS readings
    FROM arranged
)
SELECT position, [reading IS NOT NULL FOR reading IN readings] AS fits, len(list_distinct(readings)) = 1 AS symmetric,
    CAST(sum(records) AS BIGINT)
FROM dates
GROUP BY ALL
