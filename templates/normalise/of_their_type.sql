-- Each column holds its kind of value.
WITH readings (source, attribute, origin, expected) AS (
{% for reading in readings %}
    {{ "UNION ALL " if not loop.first }}SELECT '{{ reading.source }}', '{{ reading.name }}', {{ reading.origin | join(", ") | literal }}, {{ reading.type.expected | literal }} FROM {{ db.one_row }}
{% endfor %}
),
figures AS (
    SELECT subject, item, SUM(CASE WHEN measure = 'invalid' THEN amount END) AS invalid,
        SUM(CASE WHEN measure = 'valid' THEN amount END) AS valid, SUM(CASE WHEN measure = 'too_long' THEN amount END) AS too_long
    FROM {{ tmp("metrics") }} WHERE stage = 'normalise' GROUP BY subject, item
)
SELECT 'Source ' || source || ', column ' || origin || CASE WHEN too_long > 0
    THEN ': a value is longer than the limit of {{ longest }} characters. Shorten it, or leave the column out.'
    ELSE ': most of its values are not ' || expected || ', which ' || attribute || ' needs. Check the column, its format and its `missing` values in the project file.' END AS message
FROM figures JOIN readings ON source = subject AND attribute = item
WHERE too_long > 0 OR (invalid > valid AND (valid = 0 OR invalid >= 10))
