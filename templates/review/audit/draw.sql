{% set lot %}'{{ seed }}/' || left_id || '/' || right_id{% endset %}
-- From each stratum, the links with the lowest digest of the seed and their ids.
WITH ranked AS (
    SELECT method, pass_no, band, left_id, right_id,
        ROW_NUMBER() OVER (PARTITION BY method, pass_no, band ORDER BY {{ db.digest(lot) }}, left_id, right_id) AS place
    FROM {{ links }}
)
SELECT * FROM ranked WHERE place <= {{ most }}
