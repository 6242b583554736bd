{% from "monitor/_figures.sql" import pivoted %}
-- The size of each load, and the quality of its identifiers and attributes.
WITH loads (subject, load_year, records{{ identifiers | listed(", ", "_filled", "") }}) AS (
{% for source, held in sources.items() %}
    {{ "UNION ALL " if not loop.first }}SELECT '{{ source.name }}', {{ source.year }}, COUNT(*){% for name in identifiers %}, {% if name in held %}COUNT({{ name }}_hash){% else %}-1{% endif %}{% endfor %} FROM {{ tmp(source.name, "records") }}
{% endfor %}
),
spread (subject, item, distinct_values, commonest) AS (
{% for source in sources if source.linked %}
    {{ "UNION ALL " if not loop.first }}SELECT '{{ source.name }}', attribute, COUNT(NULLIF({{ source.name }}_records, 0)), MAX({{ source.name }}_records) FROM {{ tmp("dictionary") }} GROUP BY attribute
{% endfor %}
),
counts (subject, stage, item, filled, invalid) AS (
    SELECT subject, 'load', item, CASE item{% for name in identifiers %} WHEN '{{ name }}' THEN {{ name }}_filled{% endfor %} WHEN 'all records' THEN records END, 0
    FROM loads CROSS JOIN {{ db.texts(["all records"] + identifiers, "item") }} i
    UNION ALL SELECT subject, 'attributes', item, {{ pivoted(["valid", "invalid"]) }}
    FROM {{ tmp("metrics") }} WHERE stage = 'normalise' GROUP BY subject, item
)
SELECT c.subject, stage, c.item, measure, COALESCE(CASE measure WHEN 'load_year' THEN load_year
    WHEN 'records' THEN records WHEN 'filled' THEN filled WHEN 'null_count' THEN records - filled
    WHEN 'invalid' THEN invalid WHEN 'distinct_values' THEN distinct_values WHEN 'commonest' THEN commonest
    WHEN 'completeness' THEN filled / NULLIF(records, 0) ELSE 1 - invalid / GREATEST(records, 1) END, 0)
FROM counts c JOIN loads l ON l.subject = c.subject LEFT JOIN spread s ON s.subject = c.subject AND s.item = c.item
CROSS JOIN {{ db.texts(["load_year", "records", "filled", "null_count", "invalid", "distinct_values", "commonest", "completeness", "conformity"], "measure") }} m
WHERE filled >= 0 AND (stage = 'attributes' OR measure IN ('load_year', 'records', 'filled'))
