{# The first of each entity's records, by `terms` and then by rank. The caller writes what follows FROM. #}
{% macro first_by(fusion, terms=()) -%}
SELECT entity, src, {{ fusion.attributes | listed("c_") }} FROM (
    SELECT entity, src, {{ fusion.attributes | listed("c_") }}, ROW_NUMBER() OVER (PARTITION BY entity ORDER BY {% for term in terms %}{{ term }}, {% endfor %}place, rn) AS turn
    FROM {{ caller() | trim | indent }}
) ordered WHERE turn = 1
{%- endmacro %}
