{% macro holders(bits) %}SUM(CASE {{ db.bit_and("sources", bits) }} WHEN {{ bits }} THEN entities ELSE 0 END){% endmacro %}
-- The hub is the largest source without duplicates, and `runner_up` the next. Only entities that lack the hub need
-- search. A pair with the weight `singling_out` is as likely as not, if any entity could be the partner.
-- `strangers` are the sources that no pair links to the hub, and that have met it in under one entity in {{ seldom }}.
-- The register is `busy` if over a quarter of its entities are fresh.
WITH kinds AS (SELECT CAST({{ db.div("kind", 2) }} AS {{ types.int }}) AS sources, entities, unchanged FROM {{ own("kinds") }}),
ranked AS (
    SELECT source_bit, ROW_NUMBER() OVER (ORDER BY SUM(entities) DESC, source_bit) AS place
    FROM kinds JOIN (SELECT 0 AS source_bit FROM {{ db.one_row }}{% for each in register.sole %} UNION ALL SELECT {{ each.bit }} FROM {{ db.one_row }}{% endfor %}) sole ON {{ db.bit_and("sources", "source_bit") }} > 0 GROUP BY source_bit
),
sized AS (
    SELECT FLOOR(1000 * LN(COALESCE(SUM(entities), 0) + 1)) AS singling_out, CASE WHEN 4 * SUM(unchanged) < 3 * SUM(entities) THEN 1 ELSE 0 END AS busy FROM kinds
),
largest AS (SELECT COALESCE(MAX(CASE place WHEN 1 THEN source_bit END), 0) AS hub, COALESCE(MAX(CASE place WHEN 2 THEN source_bit END), 0) AS runner_up FROM ranked)
SELECT singling_out, busy, hub, runner_up, 0{% for each in register.members +%}
    + CASE WHEN {{ db.bit_and("hub", register.partners(each)) }} = 0 AND {{ seldom }} * SUM(SIGN({{ db.bit_and("sources", each.bit) }}) * SIGN({{ db.bit_and("sources", "hub") }}) * entities) < {{ holders(each.bit) }} THEN {{ each.bit }} ELSE 0 END
{%- endfor %} AS strangers
FROM sized CROSS JOIN largest LEFT JOIN kinds ON 1 = 1 GROUP BY singling_out, busy, hub, runner_up
