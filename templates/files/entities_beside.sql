{# The records of each entity that has several. #}
{% from "files/_records.sql" import records %}
WITH records AS (
{% for source in sources %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ source.label | literal }} AS source, sqlmpi_id AS id,
{% for name in names %}
        {{ db.text(name | quoted) if name in source.profile.layout.names else "NULL" }} AS cell_{{ loop.index }},
{% endfor %}
    FROM {{ records(source) }}
{% endfor %}
)
SELECT entity, {{ "source, " if sources[1:] }}id, records.* EXCLUDE (source, id)
FROM {{ db.read(result) }} entities JOIN records USING (source, id)
QUALIFY COUNT(*) OVER (PARTITION BY entity) > 1
ORDER BY entity, source, LENGTH(id), id
