{# How alike the contents of each left and each right field are: the Bhattacharyya coefficient of
   their whole values or of their words, whichever is greater. 1 is the same distribution. #}
{% import "infer/macros.sql" as profile %}
WITH
{% for fields in sides %}
counted_{{ loop.index0 }} AS MATERIALIZED (
    SELECT CAST(substr(col, 2) AS INTEGER) AS field, {{ db.fold("cell") | indent }} AS val, n
    FROM (
        SELECT col, cell, count(*) AS n
        FROM (
            SELECT
{% for field in fields %}
                {{ profile.comparable(field) }} AS f{{ loop.index0 }}{{ "," if not loop.last }}
{% endfor %}
            FROM sample_{{ loop.index0 }}
        ) UNPIVOT (cell FOR col IN (COLUMNS(*)))
        WHERE cell <> ''
        GROUP BY ALL
    )
),
shares_{{ loop.index0 }} AS (
    SELECT field, unit, item, sum(n) / sum(sum(n)) OVER (PARTITION BY field, unit) AS share
    FROM (
        SELECT field, 'value' AS unit, ltrim(replace(val, ' ', ''), '0') AS item, n
        FROM counted_{{ loop.index0 }}
        UNION ALL
        SELECT field, 'word', unnest(string_split(val, ' ')), n FROM counted_{{ loop.index0 }}
    )
    GROUP BY field, unit, item
),
{% endfor %}
coefficients AS (
    SELECT
        l.field AS left_field, r.field AS right_field,
        sum(sqrt(l.share * r.share)) * CASE l.unit WHEN 'word' THEN 0.8 ELSE 1 END AS alike
    FROM shares_0 l JOIN shares_1 r ON r.unit = l.unit AND r.item = l.item
    GROUP BY l.field, r.field, l.unit
)
SELECT left_field, right_field, round(max(alike), 6) FROM coefficients GROUP BY ALL
