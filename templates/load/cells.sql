{# On DuckDB: a file's cells as the text that normalising would see. #}
SELECT {% for name in layout.names %}{{ db.text(name | quoted) }} AS cell_{{ loop.index }}{{ ", " if not loop.last }}{% endfor +%}
FROM {{ db.read(layout) }}
