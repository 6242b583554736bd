{# The result beside the records that it names: each link, least certain first, or each entity of
   several records. `cells` lists (side, column name) in the order wanted. #}
{% import "dialects/duckdb/_files.sql" as read %}
{% macro records(source) -%}
(
    SELECT {{ db.text(source.id | quoted) if source.id else "CAST(sqlmpi_row AS VARCHAR)" }} AS sqlmpi_id, *
    FROM {{ read.relation(source.profile.layout, none if source.id else "sqlmpi_row") | indent }}
)
{%- endmacro %}
{% set two = sources | length == 2 %}
SELECT {{ "r.probability, r.method, r.left_id, r.right_id" if two else "r.entity, r.id" }}
{% for side, name in cells %}
    , {{ db.text("s%d.%s" % (side, name | quoted)) }}
{% endfor %}
FROM {{ read.relation(result) }} r
{% if two %}
JOIN {{ records(sources[0]) }} s0 ON s0.sqlmpi_id = r.left_id
JOIN {{ records(sources[1]) }} s1 ON s1.sqlmpi_id = r.right_id
ORDER BY r.probability, r.left_id, r.right_id
{% else %}
JOIN {{ records(sources[0]) }} s0 ON s0.sqlmpi_id = r.id
QUALIFY COUNT(*) OVER (PARTITION BY r.entity) > 1
ORDER BY r.entity, LENGTH(r.id), r.id
{% endif %}
