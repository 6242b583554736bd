-- Each column holds its kind of value.
SELECT 'Source ' || source || ', column ' || CASE source || '.' || attribute{% for reading in readings %} WHEN '{{ reading }}' THEN {{ reading.origin | join(", ") | literal }}{% endfor %} END
    || CASE WHEN too_long > 0 THEN ': a value is longer than the limit of {{ longest }} characters. Shorten it, or leave the column out.'
    ELSE ': most of its values are not ' || CASE{% for expected, names in expected.items() %} WHEN attribute IN ({{ names | listed("'", "'") }}) THEN {{ expected | literal }}{% endfor %} END
    || ', which ' || attribute || ' needs. Check the column, its format and its `missing` values in the project file.' END AS message
FROM {{ tmp("value_figures") }} WHERE too_long > 0 OR (invalid > COALESCE(valid, 0) AND (valid IS NULL OR invalid >= 10))
