-- Each row became one record, with an id of its own.
SELECT 'Source ' || r.source || CASE WHEN r.records <> v.records THEN ' changed while it was read, or two of its values share a hash. Run again.'
    ELSE ', column ' || CASE r.source{% for source in sources %} WHEN '{{ source.name }}' THEN {{ source.spec.id | default("id", true) | literal }}{% endfor %} END || ': ' || CASE WHEN ids < r.records
    THEN {{ db.cast("r.records - ids", "label") }} || ' rows have no id. Give them one, or leave them out with `filter`.'
    ELSE {{ db.cast("repeats", "label") }} || ' rows repeat an id. Name an `id` that is unique; '
        || 'if these rows are other years, name the `year_column`.' END END AS message
FROM {{ tmp("record_figures") }} r JOIN {{ tmp("value_figures") }} v ON v.source = r.source
WHERE r.records <> v.records OR ids < r.records OR repeats > 0
