{% set spec = register.spec.matrix %}
-- Its rows, each with an entity id.
SELECT CAST({% if spec.entity %}entity{% else %}ROW_NUMBER() OVER (ORDER BY {{ spec.ids | listed(after="_id NULLS LAST") }}){% endif %} AS {{ types.big }}) AS entity, {{ spec.ids | listed(after="_id") }}
FROM {{ own("matrix_text") }}
