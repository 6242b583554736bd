-- How linked records disagree. A contradiction is two different values, and an uncertainty a value beside none.
WITH by_attribute AS (
    SELECT origin, item,
{% for side in pair.sides %}
        CASE item{% for name in pair.compared %} WHEN '{{ name }}' THEN {{ side.name }}_{{ name }}_code{% endfor %} END AS {{ side.name }}_code,
{% endfor %}
    FROM {{ tmp(pair.name, "sampled_links") }} CROSS JOIN {{ db.texts(pair.compared | list, "item") }} attributes
),
by_origin AS (
    SELECT item, CASE origin WHEN 'model' THEN 1 ELSE 0 END AS by_model, COUNT(*) AS links,
        COUNT(CASE WHEN left_code <> right_code THEN 1 END) AS differing,
        2 * COUNT(COALESCE(left_code, right_code)) - COUNT(left_code) - COUNT(right_code) AS one_sided
    FROM by_attribute GROUP BY item, origin
)
SELECT item, SUM(links) AS sampled, SUM(differing) AS contradictions, SUM(one_sided) AS uncertainties,
    SUM(by_model * links) AS model_sampled, SUM(by_model * differing) AS model_contradictions,
    SUM(by_model * one_sided) AS model_uncertainties
FROM by_origin GROUP BY item
