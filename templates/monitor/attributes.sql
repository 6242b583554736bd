{% from "monitor/_figures.sql" import total %}
-- The quality of each attribute, from the counts of the normalise stage and the dictionary. No record is read.
WITH counts AS (
    SELECT subject, item, SUM(amount) AS records, {{ total("valid") }} AS filled,
        {{ total("invalid") }} AS invalid
    FROM {{ tmp("metrics") }} WHERE stage = 'normalise' AND measure IN ('missing', 'invalid', 'valid') GROUP BY subject, item
),
spread (subject, item, distinct_values, commonest) AS (
{% for source in sources %}
    {{ "UNION ALL " if not loop.first }}SELECT '{{ source.name }}', attribute, COUNT(*), MAX({{ source.name }}_records) FROM {{ tmp("dictionary") }} WHERE {{ source.name }}_records > 0 GROUP BY attribute
{% endfor %}
)
SELECT c.subject, 'attributes', c.item, measure, COALESCE(CASE measure
    WHEN 'load_year' THEN CASE c.subject{% for source in sources %} WHEN '{{ source.name }}' THEN {{ source.year }}{% endfor %} END
    WHEN 'records' THEN records WHEN 'filled' THEN filled WHEN 'null_count' THEN records - filled
    WHEN 'invalid' THEN invalid WHEN 'distinct_values' THEN distinct_values WHEN 'commonest' THEN commonest
    WHEN 'completeness' THEN filled / NULLIF(records, 0) ELSE 1 - invalid / GREATEST(records, 1) END, 0)
FROM counts c LEFT JOIN spread s ON s.subject = c.subject AND s.item = c.item
CROSS JOIN {{ db.texts(["load_year", "records", "filled", "null_count", "invalid", "distinct_values", "commonest", "completeness", "conformity"], "measure") }} measures
