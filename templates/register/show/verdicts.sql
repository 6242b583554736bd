-- Every verdict on some records.
SELECT * FROM {{ kept("sqlmpi_verdicts") }} WHERE 1 = 0
{% for source, id in refs %}
    OR left_id = {{ bind(id) }} AND left_source = {{ source | literal }} OR right_id = {{ bind(id) }} AND right_source = {{ source | literal }}
{% endfor %}
