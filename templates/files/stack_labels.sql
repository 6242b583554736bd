{# To follow FROM: labels of entities, for the one source of all files. #}
(
    SELECT {{ source | literal }} AS source, {{ labels.columns.entity | quoted }} AS entity,
        {{ labels.columns.source | quoted }} || ':' || {{ labels.columns.id | quoted }} AS id
    FROM {{ db.read(labels.layout) | indent }}
)
