{% from "normalise/_source.sql" import stored, of_year, is_erased %}
-- The columns that are read from {{ source.name }}{{ ", without erased people" if source.linked and source.erased }}.
SELECT {% for name, actual in source.selected.items() %}{{ (db.column if name in source.worded else db.text if name == "id" or not source.linked else db.figures)(actual | quoted) }} AS {{ name }}{{ ", " if not loop.last }}{% endfor %} FROM {{ stored(source) }} s
{% if source.year_column %}
WHERE {{ of_year(source) }}
{% endif %}
{% if source.linked and source.erased %}
{% set id %}{{ db.text("s." ~ source.selected.id | quoted) }}{% endset %}
{{ "    AND" if source.year_column else "WHERE" }} {% if erased_ids %}COALESCE({{ id }}, '') NOT IN (SELECT id FROM {{ erased_ids }}){% else %}NOT {{ is_erased(source, id) }}{% endif +%}
{% endif %}
