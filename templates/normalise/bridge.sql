{% from "normalise/_identifier.sql" import cleaned, hashed %}
-- {{ source.name }} only says which identifiers belong together.
WITH spelt AS (
    SELECT
{% for reading in identifiers %}
        {{ cleaned(reading) | indent(8) }} AS {{ reading.name }}_text,
{% endfor %}
    FROM {{ tmp(source.name, "input") }}
)
SELECT
{% for reading in identifiers %}
    {{ hashed(reading) }},
{% endfor %}
FROM spelt
