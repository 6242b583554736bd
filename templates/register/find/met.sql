{% from "register/_sources.sql" import bit_of %}
-- All the records of their entities, and of those that hold a given identifier.
WITH entities AS (
    SELECT DISTINCT n.id, h.entity FROM {{ stored("history") }} h
    JOIN (SELECT id, record_no FROM {{ own("nearest") }} UNION ALL SELECT id, record_no FROM {{ own("identified") }}) n ON n.record_no = h.record_no
    WHERE h.load_year = {{ register.year }}
),
members AS (
    SELECT e.id, h.entity, h.record_no, h.version_no, h.present * {{ bit_of(register, "h.source_name") }} AS source_bit
    FROM {{ stored("history") }} h JOIN entities e ON e.entity = h.entity WHERE h.load_year = {{ register.year }}
)
SELECT m.id, m.entity, m.record_no, m.source_bit{% for name in search.pair.compared %}, v.c_{{ name }} AS {{ name }}_code{% endfor +%}
FROM {{ stored("versions") }} v JOIN members m ON m.record_no = v.record_no
WHERE m.version_no - v.version_no = 0{# A join on one column lets DuckDB skip rows as it reads them. #}
