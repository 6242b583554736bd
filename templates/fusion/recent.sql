{# The value of the record with the latest date `by`, if that is given; then of the source of the latest
   year; then the value that a record has held for the shortest time, as far as the loads show. #}
{% import "fusion/_choose.sql" as choose %}

{% macro fuse(register, fusion, held) %}
WITH earlier AS (SELECT * FROM {{ kept("sqlmpi_register_versions") }} WHERE load_year < {{ register.year }}),
unchanged AS (
    SELECT h.rn, MAX(CASE WHEN 1 = 1{% for name in fusion.attributes %} AND COALESCE(v.c_{{ name }}, 0) = COALESCE(h.c_{{ name }}, 0){% endfor %} THEN 0 ELSE v.version_no END) + 1 AS version_no
    FROM {{ held }} h JOIN earlier v ON v.record_no = h.rn GROUP BY h.rn
),
dated AS (
    SELECT h.*, {{ "d.val" if fusion.spec.by else 0 }} AS given_date, COALESCE(v.load_year, {{ register.year }}) AS held_since,
        CASE h.src{% for member in fusion.members %} WHEN {{ member.number }} THEN {{ member.source.year }}{% endfor %} END AS source_year
    FROM {{ held }} h LEFT JOIN unchanged u ON u.rn = h.rn LEFT JOIN earlier v ON v.record_no = u.rn AND v.version_no = u.version_no
{% if fusion.spec.by %}
    LEFT JOIN {{ tmp("values", fusion.spec.by) }} d ON d.code = h.c_{{ fusion.spec.by }}
{% endif %}
)
{% call choose.first_by(fusion, ["given_date DESC NULLS LAST", "source_year DESC", "held_since DESC"]) %}dated{% endcall %}
{% endmacro %}
