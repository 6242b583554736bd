{% set weight %}
CAST(FLOOR(1000 * LEAST(GREATEST(
    {{ score | indent }}
, -200), 200) + 0.5) AS {{ types.int }})
{%- endset %}
-- The model. `weight` is the evidence that two records are one person, in thousandths of natural log odds.
SELECT {{ db.apart }}{{ carried | listed }}, {{ pair.compared | listed(after="_level") }},
    {{ pair.compared | listed("CASE ", "_level WHEN 1 THEN 1 ELSE 0 END", " + ") }} AS agreements,
    {{ db.once(weight) | indent }} AS weight
FROM {{ comparisons }}
