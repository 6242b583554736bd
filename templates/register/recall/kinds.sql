{% from "register/_sources.sql" import bit_of, united %}
-- The stored entities by their sources.
WITH entities AS (
    SELECT CAST({{ united(register) }} AS {{ types.int }}) AS sources
    FROM (SELECT entity, {{ bit_of(register, "source_name") }} AS source_bit FROM {{ stored("history") }} WHERE load_year = {{ register.year }} AND present = 1) present GROUP BY entity
)
SELECT sources, COUNT(*) AS entities FROM entities GROUP BY sources
