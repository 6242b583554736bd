{% from "register/_views.sql" import matrix_columns %}
-- The population matrix: for each year and entity, its id in each source.
SELECT h.load_year, h.entity,
{{ matrix_columns(register) }}
FROM {{ stored("history") }} h JOIN {{ stored("keys") }} k ON k.record_no = h.record_no GROUP BY h.load_year, h.entity
