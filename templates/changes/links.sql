-- The links that only one result has. Where it is known, a record that the other lacks explains its link.
WITH paired AS (
    SELECT COALESCE(b.left_id, a.left_id) AS left_id, COALESCE(b.right_id, a.right_id) AS right_id,
        CASE WHEN b.left_id IS NULL THEN 'added' ELSE 'removed' END AS way, b.probability AS probability_before, a.probability AS probability_after
    FROM {{ before.table }} b FULL OUTER JOIN {{ after.table }} a ON TRIM(a.left_id) = TRIM(b.left_id) AND TRIM(a.right_id) = TRIM(b.right_id)
    WHERE a.left_id IS NULL OR b.left_id IS NULL
)
SELECT p.left_id, p.right_id,
{% if before.years or after.years %}
    CASE
{% for result, way, word in ((before, "added", "arrived"), (after, "removed", "departed")) if result.years %}
        WHEN way = '{{ way }}' AND ({{ way }}_left.id IS NULL OR {{ way }}_right.id IS NULL) THEN '{{ word }}'
{% endfor %}
        ELSE way END
{% else %}
    way
{% endif %}
    AS outcome, probability_before, probability_after
FROM paired p
{% for result, way in ((before, "added"), (after, "removed")) %}
{% for source, year in result.years.items() %}
{% set side = "left" if loop.first else "right" %}
LEFT JOIN {{ kept(source, "records") }} {{ way }}_{{ side }} ON {{ way }}_{{ side }}.load_year = {{ year }} AND TRIM({{ way }}_{{ side }}.id) = TRIM(p.{{ side }}_id)
{% endfor %}
{% endfor %}
