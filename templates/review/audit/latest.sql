-- The latest sample of this result.
WITH samples AS (
    SELECT * FROM {{ kept("sqlmpi_samples") }} WHERE pair = '{{ name }}' AND left_year = {{ years[0] }} AND right_year = {{ years[1] }}
)
SELECT * FROM samples WHERE sample_no = (SELECT MAX(sample_no) FROM samples)
