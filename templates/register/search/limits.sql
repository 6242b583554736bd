{% macro holders(bits) %}SUM(CASE {{ db.bit_and("sources", bits) }} WHEN {{ bits }} THEN entities ELSE 0 END){% endmacro %}
-- The hub is the largest source without duplicates. Two entities that both hold it cannot be one, so only the others
-- need search. A pair with the weight `singling_out` is as likely as not, if any entity could be the partner.
-- `strangers` are the sources that no pair links to the hub, and that have met it in under one entity in {{ seldom }}.
-- The register is `busy` if over a quarter of its entities are fresh.
WITH kinds AS (SELECT CAST({{ db.div("kind", 2) }} AS {{ types.int }}) AS sources, entities, unchanged FROM {{ own("kinds") }}),
sized AS (
    SELECT FLOOR(1000 * LN(COALESCE(SUM(entities), 0) + 1)) AS singling_out, SUM(unchanged) AS unchanged, CASE WHEN 4 * SUM(unchanged) < 3 * SUM(entities) THEN 1 ELSE 0 END AS busy,
        CASE GREATEST(0, 0{% for each in register.sole %}, {{ holders(each.bit) }}{% endfor %}) WHEN 0 THEN 0{% for each in register.sole %} WHEN {{ holders(each.bit) }} THEN {{ each.bit }}{% endfor %} ELSE 0 END AS hub
    FROM kinds
)
SELECT singling_out, sized.unchanged, busy, hub, 0{% for each in register.members +%}
    + CASE WHEN {{ db.bit_and("hub", register.partners(each)) }} = 0 AND {{ seldom }} * SUM(SIGN({{ db.bit_and("sources", each.bit) }}) * SIGN({{ db.bit_and("sources", "hub") }}) * entities) < {{ holders(each.bit) }} THEN {{ each.bit }} ELSE 0 END
{%- endfor %} AS strangers
FROM sized LEFT JOIN kinds ON 1 = 1 GROUP BY singling_out, sized.unchanged, busy, hub
