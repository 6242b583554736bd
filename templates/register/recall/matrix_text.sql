{% from "normalise/_source.sql" import stored as file_or_table %}
{% set matrix, spec = register.matrix, register.spec.matrix %}
-- The office's own matrix stands in for the year before the first.
WITH read_rows AS (
    SELECT {% for name, actual in matrix.selected.items() %}{{ db.text(actual | quoted) }} AS {{ name }}{{ ", " if not loop.last }}{% endfor +%}
    FROM {{ file_or_table(matrix) }} stored_rows WHERE NOT EXISTS (SELECT 1 FROM {{ stored("loads") }})
)
SELECT {% if spec.entity %}TRIM({{ matrix.columns[spec.entity] }}){% else %}0{% endif %} AS entity,
{% for name, column in spec.ids.items() %}
    CASE WHEN NULLIF(TRIM({{ matrix.columns[column] }}), '') IS NOT NULL THEN {{ matrix.columns[column] }} END AS {{ name }}_id,
{% endfor %}
FROM read_rows
