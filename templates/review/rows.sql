-- Some of those rows.
{% for row in rows %}
{{ "UNION ALL " if not loop.first }}SELECT {% for kind in columns.values() %}CAST({{ bind(row[loop.index0]) }} AS {{ types[kind] }}){{ "," if not loop.last }} {% endfor %}FROM {{ db.one_row }}
{% endfor %}
