-- Those of the given verdicts that are not stored yet.
WITH given AS (
{% for row in rows %}
    {{ "UNION ALL " if not loop.first }}SELECT {% for name, kind in columns.items() %}CAST({{ row[name] | literal }} AS {{ types[kind] }}) AS {{ name }}{{ "," if not loop.last }} {% endfor %}FROM {{ db.one_row }}
{% endfor %}
)
SELECT {{ columns | listed }} FROM given
WHERE NOT EXISTS (SELECT 1 FROM {{ kept("sqlmpi_verdicts") }} v WHERE v.verdict_id = given.verdict_id)
