-- The new sample, under the next number.
SELECT '{{ pair.name }}', (SELECT COALESCE(MAX(sample_no), 0) + 1 FROM {{ kept("sqlmpi_samples") }}), {{ sample.seed }}, '{{ sample.drawn_at }}',
    {{ pair.left.source.year }}, {{ pair.right.source.year }}, stratum, links, left_id, right_id, {{ version }}
FROM {{ given }}
