{% from "normalise/_identifier.sql" import cleaned, hashed %}
-- One narrow row for each record of {{ source.name }}. `draw` is a hash of its clean values, for sampling.
WITH {% for lookup in lookups %}{% if lookup.readings[1:] %}{{ lookup.name }} AS (
    SELECT spelling, {% for reading in lookup.readings %}MAX(CASE WHEN attribute = '{{ reading.name }}' THEN code END) AS {{ reading.name }}_code, {% endfor %}CAST(MOD(SUM(draw), 1000000) AS {{ types.int }}) AS draw
    FROM {{ tmp("codes") }} WHERE source = '{{ source.name }}' AND attribute IN ({{ lookup.readings | map(attribute="name") | listed("'", "'") }}) GROUP BY spelling HAVING COUNT(*) = {{ lookup.readings | length }}
),
{% else %}{{ lookup.name }} AS (SELECT spelling, code AS {{ lookup.readings[0].name }}_code, draw FROM {{ tmp("codes") }} WHERE source = '{{ source.name }}' AND attribute = '{{ lookup.readings[0].name }}'),
{% endif %}
{% endfor %}
spelt AS (
    SELECT {{ db.apart }}id, CASE WHEN id >= '!' OR NULLIF(TRIM(id), '') IS NOT NULL THEN {{ db.record_key("id") }} END AS record_key,
{% for reading in identifiers %}
        {{ cleaned(reading) | indent(8) }} AS {{ reading.name }}_text,
{% endfor %}
{% for flag, condition in flags.items() %}
        CASE WHEN {{ condition | indent(12) }} THEN 1 ELSE 0 END AS {{ flag }},
{% endfor %}
        {%+ for lookup in lookups %}{{ db.spelling(lookup.columns) }} AS {{ lookup.name }}_key{{ ", " if not loop.last }}{% endfor +%}
    FROM {{ tmp(source.name, "input") }}
)
SELECT record_key, {% for flag in flags %}{{ flag }}, {% endfor %}{{ source.attributes | listed("", "_code") }},
{% for reading in identifiers %}
    {{ hashed(reading) }},
{% endfor %}
    CAST(MOD({{ lookups | map(attribute="name") | listed("", ".draw", " + ") }}, 1000000) AS {{ types.int }}) AS draw
FROM spelt
{% for lookup in lookups %}
JOIN {{ lookup.name }} ON {{ lookup.name }}.spelling = {{ lookup.name }}_key
{% endfor %}
