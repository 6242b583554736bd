{# How alike the contents of each left and each right field are: the Bhattacharyya coefficient of
   their whole values or of their words, whichever is greater. 1 is the same distribution. #}
{% from "infer/_fields.sql" import comparable, texts %}
WITH
{% for side, fields in sides.items() %}
texts_{{ loop.index }} AS (SELECT field, raw, count(*) AS records FROM {{ texts(fields, "sample_" ~ side) }} GROUP BY ALL),
values_{{ loop.index }} AS MATERIALIZED ({{ comparable(fields, "texts_" ~ loop.index, "records", year) }}),
shares_{{ loop.index }} AS (
    SELECT field, unit, item, sum(records) / sum(sum(records)) OVER (PARTITION BY field, unit) AS share
    FROM (
        SELECT field, 'value' AS unit, ltrim(replace(val, ' ', ''), '0') AS item, records FROM values_{{ loop.index }}
        UNION ALL SELECT field, 'word', unnest(string_split(val, ' ')), records FROM values_{{ loop.index }}
    )
    WHERE item IS NOT NULL
    GROUP BY field, unit, item
),
{% endfor %}
coefficients AS (
    SELECT l.field AS left_field, r.field AS right_field,
        sum(sqrt(l.share * r.share)) * CASE l.unit WHEN 'word' THEN 0.8 ELSE 1 END AS alike
    FROM shares_1 l JOIN shares_2 r ON r.unit = l.unit AND r.item = l.item
    GROUP BY l.field, r.field, l.unit
)
SELECT left_field, right_field, round(max(alike), 6) FROM coefficients GROUP BY ALL
