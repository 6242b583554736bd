{% set weight %}
CAST(FLOOR(1000 * LEAST(GREATEST(
{% for name, each in pair.compared.items() if each.type.forbids is defined %}
    CASE {{ name }}_level WHEN {{ each.levels | length - 1 }} THEN -400 ELSE 0 END + -- these two cannot be one person
{% endfor %}
    {{ score | indent }}
, -200), 200) + 0.5) AS {{ types.int }})
{%- endset %}
-- The model. `weight` is the evidence that two records are one person, in thousandths of natural log odds.
SELECT {{ db.apart }}{{ carried | listed }}, {{ pair.compared | listed(after="_level") }},
    {{ pair.compared | listed("CASE ", "_level WHEN 1 THEN 1 ELSE 0 END", " + ") }} AS agreements,
    {{ db.once(weight) | indent }} AS weight
FROM {{ comparisons }}
