-- The links that only one result has. Where it is known, a record that the other lacks explains its link.
WITH paired AS (
{% for own, other, way in ((before, after, "removed"), (after, before, "added")) %}
    {{ "UNION ALL " if not loop.first }}SELECT s.left_id, s.right_id, CAST('{{ way }}' AS {{ types.label }}) AS way,
        {{ "s" if loop.first else "o" }}.probability AS probability_before, {{ "o" if loop.first else "s" }}.probability AS probability_after
    FROM {{ own.table }} s LEFT JOIN {{ other.table }} o ON TRIM(o.left_id) = TRIM(s.left_id) AND TRIM(o.right_id) = TRIM(s.right_id) WHERE o.left_id IS NULL
{% endfor %}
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
