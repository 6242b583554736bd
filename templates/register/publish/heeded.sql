-- The verdicts that this build heeded. One without an id was withdrawn in this year.
SELECT verdict_id, left_record, right_record, lapsed, load_year FROM {{ own("heeded") }}
UNION ALL SELECT NULL, left_record, right_record, 0, {{ register.year }} FROM {{ own("verdicts") }} WHERE verdict = 'withdrawn'
