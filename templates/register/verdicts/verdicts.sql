-- Those that count, and those that were withdrawn since the year before.
SELECT left_record, right_record, CAST(verdict AS {{ types.label }}) AS verdict, recency FROM {{ own("heeded") }} WHERE lapsed = 0
UNION SELECT left_no, right_no, CAST('withdrawn' AS {{ types.label }}), 0 FROM {{ stored("heeded") }} h
WHERE h.verdict_id IS NULL AND h.load_year = {{ register.year }}
    OR h.verdict_id IS NOT NULL AND h.lapsed = 0 AND NOT EXISTS (SELECT 1 FROM {{ own("heeded") }} v WHERE v.verdict_id = h.verdict_id)
