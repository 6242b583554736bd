-- The new sample, under the next number.
SELECT '{{ name }}', (SELECT COALESCE(MAX(sample_no), 0) + 1 FROM {{ kept("sqlmpi_samples") }}), {{ sample.seed }}, '{{ sample.drawn_at }}',
    {{ years[0] }}, {{ years[1] }}, stratum, links, left_id, right_id, {{ version }}
FROM {{ given }}
