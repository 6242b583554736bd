{% from "normalise/_source.sql" import stored, of_year %}
-- The columns that are read from {{ source.name }}.
SELECT {% for name, actual in source.selected.items() %}{{ (db.column if name in source.worded else db.text if name == "id" or not source.linked else db.figures)(actual | quoted) }} AS {{ name }}{{ ", " if not loop.last }}{% endfor %} FROM {{ stored(source) }} s
{% if source.year_column %}
WHERE {{ of_year(source) }}
{% endif %}
