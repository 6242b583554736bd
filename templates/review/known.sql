-- Those of the given records that some published year has.
{% for side in pair.distinct_sides %}
{{ "UNION ALL " if not loop.first }}SELECT source_name, record_id FROM {{ given }} g
WHERE source_name = '{{ side.source.name }}' AND EXISTS (SELECT 1 FROM {{ kept(side.source.name, "records") }} r WHERE r.id = g.record_id)
{% endfor %}
