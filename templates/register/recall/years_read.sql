-- The rules read only years that were loaded.
{% for name, (source, year) in flags.items() %}
{{ "UNION ALL " if not loop.first }}SELECT 'A rule or breakdown under [register] reads {{ name }}, but the register has no {{ source }} of {{ year }}. Build that year first, or change the rule.' AS message
FROM {{ db.one_row }} WHERE NOT EXISTS (SELECT 1 FROM {{ stored("history") }} WHERE load_year = {{ year }} AND source_name = '{{ source }}')
{% endfor %}
