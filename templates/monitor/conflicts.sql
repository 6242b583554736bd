-- How linked records disagree. A contradiction is two different values, and an uncertainty a value beside none.
WITH codes (item, known, one, other) AS (
{% for name in pair.compared %}
    {{ "UNION ALL " if not loop.first }}SELECT '{{ name }}', known, left_{{ name }}_code, right_{{ name }}_code FROM {{ tmp(pair.name, "sampled_links") }}
{% endfor %}
),
counts AS (
    SELECT item, known, COUNT(*) AS sampled, COUNT(NULLIF(one - other, 0)) AS contradictions,
        COUNT(COALESCE(one, other)) - COUNT(one - other) AS uncertainties
    FROM codes GROUP BY item, known
)
SELECT '{{ pair.name }}', 'conflicts', item, measure, SUM(CASE WHEN measure LIKE 'model%' AND known <> 0 THEN 0
    WHEN measure LIKE '%sampled' THEN sampled WHEN measure LIKE '%contradictions' THEN contradictions ELSE uncertainties END)
FROM counts CROSS JOIN {{ db.texts(["sampled", "contradictions", "uncertainties", "model_sampled", "model_contradictions", "model_uncertainties"], "measure") }} m GROUP BY item, measure
