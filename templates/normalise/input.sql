{% from "normalise/_source.sql" import stored, of_year %}
-- The columns that are read from {{ source.name }}. All that follows uses these names.
SELECT {% for name, actual in source.selected.items() %}{{ (db.column if source.linked and name != "id" else db.text)(actual | quoted) }} AS {{ name }}{{ ", " if not loop.last }}{% endfor +%}
FROM {{ stored(source) }} stored_rows
{% if source.year_column %}
WHERE {{ of_year(source) }}
{% endif %}
