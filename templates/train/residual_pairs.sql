{% macro holders(sample, attributes, records) -%}
(SELECT {{ attributes | listed(after="_code") }}, MIN(record_key) AS left_record, MAX(record_key) AS right_record FROM {{ sample }}
    WHERE {{ attributes | listed(after="_code IS NOT NULL", by=" AND ") }} GROUP BY {{ attributes | listed(after="_code") }} HAVING COUNT(*) = {{ records }})
{%- endmacro %}
-- The pairs of sampled residuals that alone share the values of two telling attributes. Many are links, and none is labelled.
{% for attributes in passes %}
{% if pair.dedupe %}
{{ "UNION " if not loop.first }}SELECT left_record, right_record, {{ kinds.other }} AS kind, 1 AS stands_for FROM {{ holders(samples[0], attributes, 2) }} twos
{% else %}
{{ "UNION " if not loop.first }}SELECT l.left_record, r.right_record, {{ kinds.other }} AS kind, 1 AS stands_for
FROM {{ holders(samples[0], attributes, 1) }} l
JOIN {{ holders(samples[1], attributes, 1) }} r
    ON {% for name in attributes %}{{ " AND " if not loop.first }}r.{{ name }}_code = l.{{ name }}_code{% endfor +%}
{% endif %}
{% endfor %}
