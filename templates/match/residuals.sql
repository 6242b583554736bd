-- The residuals of {{ side.source.name }}: records that still look for a partner. Those of one segment are as likely to have one.
SELECT r.record_key, r.draw, {{ pair.compared | listed("r.", "_code") }},
    CAST({{ "CASE WHEN linked.record_key IS NULL THEN 0 ELSE 1 END" if marked else 0 }}
{%- for segment in pair.segments %}
    {%- if segment.size == 2 %} + CASE WHEN r.{{ segment.attribute }}_code IS NULL THEN 0 ELSE {{ segment.unit }} END
    {%- else %} + COALESCE(r_{{ segment.attribute }}.segment, 0) * {{ segment.unit }}{% endif %}
{%- endfor %} AS {{ types.int }}) AS segment
{% if side in pair.exclusive %}
FROM (
    SELECT * FROM {{ side.records }} r
    WHERE {% for table in links %}{{ " AND " if not loop.first }}NOT EXISTS (SELECT 1 FROM {{ table }} k WHERE k.{{ side.column }} = r.record_key){% endfor +%}
) r
{% else %}
FROM {{ side.records }} r
{% endif %}
{% if marked %}
LEFT JOIN (SELECT DISTINCT {{ side.column }} AS record_key FROM {{ tmp(pair.name, "known") }}) linked ON linked.record_key = r.record_key
{% endif %}
{% for segment in pair.segments if segment.size > 2 %}
JOIN {{ pair.values(segment.attribute) }} r_{{ segment.attribute }} ON r_{{ segment.attribute }}.code = COALESCE(r.{{ segment.attribute }}_code, 0)
{% endfor %}
{% if side.flag %}
WHERE r.{{ side.flag }} = 1
{% endif %}
