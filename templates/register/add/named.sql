-- The given records, under their source's names for the columns.
SELECT {% for name in columns %}cell_{{ loop.index }} AS {{ name | quoted }}{{ ", " if not loop.last }}{% endfor %} FROM {{ given }}
