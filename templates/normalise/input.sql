{% from "normalise/_source.sql" import stored, of_year %}
-- The columns that are read from {{ source.name }}.
SELECT {% for name, actual in source.selected.items() %}{{ (db.column if source.linked and name != "id" else db.text)(actual | quoted) }} AS {{ name }}{{ "" if loop.last else ",\n    " if source.linked else ", " }}{% endfor %} FROM {{ stored(source) }} s
{% if source.year_column %}
WHERE {{ of_year(source) }}
{% endif %}
