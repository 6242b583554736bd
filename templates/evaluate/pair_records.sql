-- The records that the pair's result is about.
{% for side in pair.distinct_sides %}
{{ "UNION ALL " if not loop.first }}SELECT CAST('{{ side.source.name }}' AS {{ types.label }}) AS source_name, id AS record_id, 0 AS entity
FROM {{ kept(side.source.name, "records") }} WHERE load_year = {{ side.source.year }}
{% endfor %}
