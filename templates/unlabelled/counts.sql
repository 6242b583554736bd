{% set levels = study.columns | listed(after="_level") %}
-- How often each comparison vector occurs, with its summed rarities{{ ", how often as a seed, and as a seed's rival" if seeded }}.
SELECT {{ levels }}, {% for name in study.columns %}CAST(SUM({{ name }}_tenths) AS {{ types.big }}) AS {{ name }}_tenths, {% endfor %}is_near, MAX({{ label_weight }} * label) AS label_odds, COUNT(*) AS pairs,
    COUNT(CASE label WHEN 1 THEN 1 END) AS known_links, COUNT(CASE label WHEN -1 THEN 1 END) AS cannot_links,
{% if seeded %}
    CAST(SUM(seed) AS {{ types.big }}) AS seeds, CAST(SUM(seeded - seed) AS {{ types.big }}) AS rivals
{% endif %}
FROM {{ vectors }}
GROUP BY {{ levels }}, is_near, {{ "label, " if label_weight }}{{ db.div(study.columns | listed(after="_tenths", by=" + "), 30) }}
