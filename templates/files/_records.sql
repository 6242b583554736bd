{# To follow FROM: the records of an inferred source, with their ids as a run gives them. #}
{% macro records(source) -%}
(
    SELECT {{ db.text(source.id | quoted) if source.id else "CAST(sqlmpi_row AS VARCHAR)" }} AS sqlmpi_id, *
    FROM {{ db.read(source.profile.layout, none if source.id else "sqlmpi_row") | indent }}
)
{%- endmacro %}
