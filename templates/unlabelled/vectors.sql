-- Their comparison vectors. `label` is 1 for a known link, and -1 for a cannot-link.
WITH decided AS (
    SELECT left_record, right_record, 1 AS label FROM {{ tmp(pair.name, "known") }}
    UNION ALL SELECT left_record, right_record, -1 FROM {{ tmp(pair.name, "cannot_link") }}
)
SELECT c.*, c.{{ study.own.column }} AS own_record, c.{{ study.other.column }} AS other_record, COALESCE(decided.label, 0) AS label
FROM {{ comparisons }} c
{% if pair.dedupe %}
LEFT JOIN decided ON decided.left_record = LEAST(c.left_record, c.right_record) AND decided.right_record = GREATEST(c.left_record, c.right_record)
{% else %}
LEFT JOIN decided ON decided.left_record = c.left_record AND decided.right_record = c.right_record
{% endif %}
