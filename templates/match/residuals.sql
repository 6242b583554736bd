{% set codes = pair.compared | listed(after="_code") %}
-- The residuals still look for a partner; side 1 is {{ pair.left.source.name }}. Those of one segment are as likely to have one.
{% set repeats = not pair.dedupe and pair.exclusive | length < 2 %}
WITH unlinked AS (
{% for side in pair.distinct_sides %}
{% if side in pair.exclusive or pair.dedupe %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ side.number }} AS side, {{ "0 AS linked, " if repeats }}r.record_key, draw, {{ codes }} FROM {{ side.records }} r
    WHERE {% if side.flag %}r.{{ side.flag }} = 1{% elif pair.dedupe %}1 = 1{% endif %}
    {%- for table in links if not pair.dedupe %}{{ " AND " if side.flag or not loop.first }}NOT EXISTS (SELECT 1 FROM {{ table }} WHERE {{ side.column }} = r.record_key){% endfor +%}
{% else %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ side.number }} AS side, CASE WHEN {{ side.column }} IS NULL THEN 0 ELSE 1 END AS linked, r.record_key, draw, {{ codes }}
    FROM {{ side.records }} r LEFT JOIN (SELECT DISTINCT {{ side.column }} FROM {{ tmp(pair.name, "known") }}) known ON {{ side.column }} = r.record_key
{% if side.flag %}
    WHERE r.{{ side.flag }} = 1
{% endif %}
{% endif %}
{% endfor %}
)
SELECT r.*, {{ "linked" if repeats else 0 }}
{%- for segment in pair.segments %}
    {%- if segment.size == 2 %} + CASE WHEN {{ segment.attribute }}_code > 0 THEN {{ segment.unit }} ELSE 0 END
    {%- else %} + COALESCE(r_{{ segment.attribute }}.segment, 0) * {{ segment.unit }}{% endif %}
{%- endfor %} AS segment
FROM unlinked r
{% for segment in pair.segments if segment.size > 2 %}
JOIN {{ pair.values(segment.attribute) }} r_{{ segment.attribute }} ON r_{{ segment.attribute }}.code = COALESCE({{ segment.attribute }}_code, 0)
{% endfor %}
