{# The mean of the records' numbers, to six decimals. Millionths are summed, so order does not matter. #}
{% set computes, types = true, ["number"] %}

{% macro fuse(register, fusion, held) %}
{% set fraction %}'.' || LPAD({{ db.text("millionths") }}, 6, '0'){% endset %}
WITH averaged AS (
    SELECT entity, FLOOR(SUM(FLOOR({{ db.number("v.val") }} * 1000000 + 0.5)) / COUNT(*) + 0.5) AS mean,
        SUBSTR({% for member in fusion.members %}{{ " || " if not loop.first }}COALESCE(MAX(CASE src WHEN {{ member.number }} THEN ' | {{ member.name }}' END), ''){% endfor %}, 4) AS origin
    FROM {{ held }} h JOIN {{ tmp("values", fusion.name) }} v ON v.code = h.c_{{ fusion.name }} GROUP BY entity
),
parted AS (
    SELECT a.*, {{ db.cast("FLOOR(ABS(mean) / 1000000)", "big") }} AS units, {{ db.cast("GREATEST(ABS(mean) - 1000000 * FLOOR(ABS(mean) / 1000000), 0)", "big") }} AS millionths
    FROM averaged a
)
{% set written %}CASE WHEN mean < 0 THEN '-' ELSE '' END || {{ db.text("units") }} || COALESCE({{ db.extract(fraction, "[.][0-9]*[1-9]", 0) }}, ''){% endset %}
SELECT entity, {{ db.stored("origin") }} AS origin, {{ db.stored(written) }} AS val
FROM parted
{% endmacro %}
