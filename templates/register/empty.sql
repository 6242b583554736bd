-- {{ sentence }}
SELECT {% for name, kind in columns.items() %}CAST(NULL AS {{ types[kind] }}) AS {{ name }}{{ ", " if not loop.last }}{% endfor +%}
FROM {{ db.one_row }} WHERE 1 = 0
