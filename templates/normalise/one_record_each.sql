-- Each row of {{ source.name }} became one record, with an id of its own.
WITH counted AS (
    SELECT COUNT(*) AS records, COUNT(*) - COUNT(record_key) AS no_id FROM {{ tmp(source.name, "records") }}
),
repeated AS (
    SELECT COUNT(*) AS repeats FROM (
        SELECT record_key, LAG(record_key) OVER (ORDER BY record_key) AS previous FROM {{ tmp(source.name, "records") }}
    ) in_order WHERE previous = record_key
),
spelt AS (
    SELECT COALESCE(SUM(records), 0) AS input_rows FROM {{ tmp("cleaned") }} WHERE source = '{{ source.name }}' AND attribute = '{{ source.attributes[0] }}'
)
SELECT 'Source {{ source.name }}' || CASE
    WHEN records <> input_rows THEN ' changed while it was read, or two of its values share a hash. Run again.'
    WHEN no_id > 0 THEN {{ id_column | literal }} || {{ db.text("no_id") }} || ' rows have no id. Give them one, or leave them out with `filter`.'
    ELSE {{ id_column | literal }} || {{ db.text("repeats") }} || ' rows repeat an id. Name an `id` that is unique; if these rows are other years, name the `year_column`.'
    END AS message
FROM counted CROSS JOIN repeated CROSS JOIN spelt
WHERE records <> input_rows OR no_id > 0 OR repeats > 0
