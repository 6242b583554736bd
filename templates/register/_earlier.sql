{# A query: whether each entity was in a source in an earlier year. `flags` maps a column to a source and a year, or to
   none for the year loaded before. An entity is followed by way of its `records` (record_no, entity), but a record
   whose id was reissued since tells of someone else. #}
{% macro earlier(register, stored, flags, records, reissues) -%}
SELECT o.entity,
{% for name, (source, year) in flags.items() %}
    MAX(CASE WHEN h.source_name = '{{ source }}' AND h.load_year = {{ year or "year_before" }} THEN 1 ELSE 0 END) AS {{ name }},
{% endfor %}
FROM {{ records }} o JOIN {{ stored("history") }} h ON h.record_no = o.record_no AND h.present = 1
CROSS JOIN (SELECT MAX(load_year) AS year_before FROM {{ stored("loads") }} WHERE load_year < {{ register.year }}) loaded
WHERE NOT EXISTS (SELECT 1 FROM {{ reissues }} x WHERE x.record_no = h.record_no AND x.load_year > h.load_year)
GROUP BY o.entity
{%- endmacro %}
