-- The records whose entity is given. Those of different entities make too many cannot-links to list.
{% for side in sides %}
{{ "UNION ALL " if not loop.first }}SELECT DISTINCT '{{ side.name }}' AS side, ids.record_key, label_row.entity
FROM {{ tmp("label", "rows") }} label_row JOIN {{ tmp(side.source.name, "ids") }} ids ON TRIM(ids.id) = label_row.id
WHERE LOWER(label_row.source_name) = LOWER({{ sources[loop.index0] | literal }}) AND label_row.entity IS NOT NULL
{% endfor %}
