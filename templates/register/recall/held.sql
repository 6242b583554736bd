-- The stored values, each with the number of this year's records that hold it. One that none does counts once.
WITH present AS (
    SELECT v.* FROM {{ stored("history") }} h JOIN {{ stored("versions") }} v ON v.record_no = h.record_no AND v.version_no = h.version_no
    WHERE h.load_year = {{ register.year }} AND h.present = 1
),
counted AS (
{% for name in register.attributes %}
    {{ "UNION ALL " if not loop.first }}SELECT CAST('{{ name }}' AS {{ types.label }}) AS attribute, c_{{ name }} AS code, COUNT(*) AS records FROM present GROUP BY c_{{ name }}
{% endfor %}
)
SELECT v.attribute, v.code, v.val, v.code AS digest, COALESCE(c.records, 0) AS register_records, CASE WHEN c.records IS NULL THEN 1 ELSE 0 END AS register_past_records
FROM {{ stored("values") }} v LEFT JOIN counted c ON c.attribute = v.attribute AND c.code = v.code
