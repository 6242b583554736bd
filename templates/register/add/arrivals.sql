{% macro same(columns, blank) %}1 = 1{% for column in columns %} AND COALESCE(a.{{ column }}, {{ blank }}) = COALESCE(k.{{ column }}, {{ blank }}){% endfor %}{% endmacro %}
{% macro same_codes(names) %}1 = 1{% for name in names %} AND COALESCE(a.c_{{ name }}, 0) = COALESCE(k.c_{{ name }}, 0){% endfor %}{% endmacro %}
-- The given records that are new or changed. One `stays` if it has changed only in what does not tell who it is.
WITH coded AS (
    SELECT a.id{% for name in register.attributes %}, MAX(CASE v.attribute WHEN '{{ name }}' THEN code END) AS c_{{ name }}{% endfor +%}
    FROM {{ own("asked") }} a JOIN {{ own("values") }} v ON v.attribute = a.attribute AND v.val = a.val GROUP BY a.id
),
arrived AS (
    SELECT n.record_id AS id, s.*, {{ register.attributes | listed("c.c_") }}
    FROM {{ own("numbers", member.name) }} n JOIN {{ own("spelt", member.name) }} s ON s.record_no = n.record_no LEFT JOIN coded c ON c.id = n.record_id
)
SELECT a.*, k.entity AS from_entity, k.since, CASE WHEN k.version_year = {{ register.year }} THEN k.version_no ELSE COALESCE(k.version_no, 0) + 1 END AS version_no,
    CASE WHEN k.present = 1 AND {{ same_codes(register.telling) }}
        AND (k.by_hand IS NULL OR {{ same(spelling.identifier_columns, "' '") }}) THEN 1 ELSE 0 END AS stays
FROM arrived a LEFT JOIN {{ own("known") }} k ON k.record_no = a.record_no
WHERE k.record_no IS NULL OR k.present = 0 OR NOT ({{ same_codes(register.attributes) }}
    AND {{ same(spelling.columns, "' '") }})
