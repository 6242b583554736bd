{% set known = tmp(pair.name, "known") %}
-- Number the records by their values, so that no entity depends on ids or on the order of rows.
{% if labelled %}
-- Those with a known link come first, so that a cannot-link rather leaves out a record that takes no other along.
{% endif %}
SELECT record_key, CAST(ROW_NUMBER() OVER (ORDER BY {% if labelled %}
    CASE WHEN record_key IN (SELECT left_record FROM {{ known }} UNION ALL SELECT right_record FROM {{ known }}) THEN 0 ELSE 1 END,
    {% endif %}draw, {{ pair.compared | listed("COALESCE(", "_code, 0)") }}, record_key) AS {{ types.int }}) AS node
FROM {{ pair.left.records }}
WHERE record_key IN (SELECT left_record FROM {{ evidence }} UNION ALL SELECT right_record FROM {{ evidence }})
