{% set levels = study.columns | listed(after="_level") %}
-- How often each comparison vector occurs, with its summed rarities{{ ", how often as a seed, and as a seed's rival" if seeded }}.
SELECT {{ levels }}, {% for name in study.columns %}CAST(SUM({{ name }}_tenths) AS {{ types.big }}) AS {{ name }}_tenths, {% endfor %}is_near, label, COUNT(*) AS pairs,
{% if seeded %}
    CAST(SUM(seed) AS {{ types.big }}) AS seeds, CAST(SUM(seeded - seed) AS {{ types.big }}) AS rivals
{% endif %}
FROM {{ vectors }}
GROUP BY {{ levels }}, is_near, label, {{ db.div(study.columns | listed(after="_tenths", by=" + "), 30) }}
