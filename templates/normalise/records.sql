{% from "normalise/_identifier.sql" import written, cleaned, hashed %}
-- One narrow row for each record of {{ source.name }}. `draw` is a hash of its clean values, for sampling.
WITH {% for lookup in lookups if lookup.readings[1:] %}{{ lookup.name }} AS (
    SELECT spelling, {% for reading in lookup.readings %}MAX(CASE attribute WHEN '{{ reading.name }}' THEN code END) AS {{ reading.name }}_code, {% endfor %}CAST(SUM(draw) AS {{ types.int }}) AS draw
    FROM {{ tmp("codes") }} WHERE source = '{{ source.name }}' AND attribute IN ({{ lookup.readings | map(attribute="name") | listed("'", "'") }}) GROUP BY spelling HAVING COUNT(*) = {{ lookup.readings | length }}
),
{% endfor %}
keyed AS (
    SELECT i.*, CASE WHEN id >= '!' OR TRIM(id) > ' ' THEN {{ db.record_key("id") }} END AS record_key{% for reading in identifiers %}, {{ written(reading) }} AS {{ reading.name }}_text{% endfor %},
        {%+ for lookup in lookups %}{{ db.spelling(lookup.columns) }} AS {{ lookup.key }}{{ ", " if not loop.last }}{% endfor +%}
    FROM {{ tmp(source.name, "input") }} i
){% if identifiers %},
cleaned AS (
    SELECT {{ db.apart }}keyed.*{% for reading in identifiers %}, {{ cleaned(reading.name) | indent }}{% endfor +%}
    FROM keyed
){% endif +%}
SELECT record_key{% for lookup in lookups %}{% for reading in lookup.readings %}, {% if not lookup.readings[1:] %}{{ lookup.name }}.code AS {% endif %}{{ reading.name }}_code{% endfor %}{% endfor %},
{% for reading in identifiers %}
    {{ hashed(reading.name, reading.attribute, reading.inputs == ("id",)) | indent }},
{% endfor %}
{% for flag, condition in flags.items() %}
    CASE WHEN {{ condition | indent(8) }} THEN 1 ELSE 0 END AS {{ flag }},
{% endfor %}
    CAST(MOD({{ lookups | map(attribute="name") | listed("", ".draw", " + ") }}, 1000000) AS {{ types.int }}) AS draw
FROM {{ "cleaned" if identifiers else "keyed" }}
{% for lookup in lookups %}
{% set alias = lookup.name %}
{% if lookup.readings[1:] %}
JOIN {{ alias }} ON {{ alias }}.spelling = {{ lookup.key }}
{% else %}
JOIN (SELECT * FROM {{ tmp("codes") }} WHERE source = '{{ source.name }}' AND attribute = '{{ lookup.readings[0].name }}') {{ alias }} ON {{ alias }}.spelling = {{ lookup.key }}
{% endif %}
{% endfor %}
