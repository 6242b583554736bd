{% set levels = study.columns | listed(after="_level") %}
-- How often each comparison vector occurs, with its summed rarities.
{% if rivals %}
-- `links` and `rivals` are thousandths of pairs: those that are their record's link, and those whose record has another.
WITH judged AS (SELECT v.*, LEAST(SUM(chance) OVER (PARTITION BY own_record), 1000) AS partnered FROM {{ vectors }} v)
{% endif %}
SELECT {{ levels }}, {% for name in study.columns %}CAST(SUM({{ name }}_tenths) AS {{ types.big }}) AS {{ name }}_tenths, {% endfor %}is_near, label, COUNT(*) AS pairs,
{% if rivals %}
{% for name, value in {"links": "chance", "rivals": "GREATEST(partnered - chance, 0)", "first_choices": "first_choice", "lost": "lost", "crowding": "crowding"}.items() %}
    CAST(SUM({{ value }}) AS {{ types.big }}) AS {{ name }},
{% endfor %}
{% endif %}
FROM {{ "judged" if rivals else vectors }}
GROUP BY {{ levels }}, is_near, label, {{ db.div(study.columns | listed(after="_tenths", by=" + "), 30) }}
