-- How linked records disagree. A contradiction is two different values, and an uncertainty a value beside none.
WITH links AS (SELECT * FROM {{ tmp(pair.name, "sampled_links") }}),
codes (item, known, one, other) AS (
{% for name in pair.compared %}
    {{ "UNION ALL " if not loop.first }}SELECT '{{ name }}', known, left_{{ name }}_code, right_{{ name }}_code FROM links
{% endfor %}
),
counts AS (
    SELECT item, 1 - ABS(known) AS by_model, COUNT(*) AS pairs, COUNT(NULLIF(one - other, 0)) AS differ,
        COUNT(COALESCE(one, other)) - COUNT(one - other) AS halves FROM codes GROUP BY item, known
)
SELECT item, SUM(pairs) AS sampled, SUM(differ) AS contradictions, SUM(halves) AS uncertainties, SUM(by_model * pairs) AS model_sampled,
    SUM(by_model * differ) AS model_contradictions, SUM(by_model * halves) AS model_uncertainties FROM counts GROUP BY item
