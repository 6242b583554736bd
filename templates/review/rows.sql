-- Some of those rows.
{% for row in rows %}
{{ "UNION ALL " if not loop.first }}SELECT {% for kind in columns.values() %}CAST({{ row[loop.index0] | literal }} AS {{ types[kind] }}){{ "," if not loop.last }} {% endfor %}FROM {{ db.one_row }}
{% endfor %}
