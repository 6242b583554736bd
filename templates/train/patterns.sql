-- How often each comparison vector occurs. Those of much the same rarity share a row, which keeps the rows few and anonymous.
SELECT {{ pair.compared | listed(after="_level") }},
{% for name in pair.compared %}
    CAST({% if pair.thesis %}{{ name }}_tenths * SUM(stands_for){% else %}SUM({{ name }}_tenths * stands_for){% endif %} AS {{ types.big }}) AS {{ name }}_tenths,
{% endfor %}
{% for fold in range(pair.spec.folds) %}
    COUNT(CASE WHEN kind = {{ kinds.link }} AND fold = {{ fold }} THEN 1 END) AS links_{{ fold }},
    CAST(SUM(CASE WHEN kind = {{ kinds.other }} AND fold = {{ fold }} THEN stands_for ELSE 0 END) AS {{ types.big }}) AS others_{{ fold }},
{% endfor %}
    COUNT(CASE WHEN kind = {{ kinds.stranger }} THEN 1 END) AS strangers
FROM {{ comparisons }}
GROUP BY {{ pair.compared | listed(after="_level") }},
    {{ pair.compared | listed(after="_tenths") if pair.thesis else db.div(pair.compared | listed(after="_tenths", by=" + "), 30) }}
    {#- Whether both values are missing: one number for many attributes, since Oracle limits the length of a key. #}
    {%- for names in pair.compared | batch(30) if not pair.thesis %},
    {%+ for name in names %}{{ " + " if not loop.first }}CASE WHEN {{ name }}_level = 0 AND {{ name }}_tenths > 0 THEN {{ 2 ** loop.index0 }} ELSE 0 END{% endfor %}
    {%- endfor +%}
