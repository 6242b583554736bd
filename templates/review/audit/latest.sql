{% from "publish/_result.sql" import years %}
-- The pair's latest sample of these years.
WITH samples AS (
    SELECT * FROM {{ kept("sqlmpi_samples") }} WHERE pair = '{{ pair.name }}' AND {{ years(pair) }}
)
SELECT * FROM samples WHERE sample_no = (SELECT MAX(sample_no) FROM samples)
