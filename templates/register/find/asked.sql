{% from "normalise/_identifier.sql" import written, cleaned, genuine %}
-- Each value that is given, cleaned as the sources' values are. It is null if it is not of its type.
{% if lookups %}
SELECT i.id, i.attribute, c.val FROM (
{% for lookup in lookups %}
{% set opens = loop.first %}
{% for reading in lookup.readings %}
    {{ "UNION ALL " if not (opens and loop.first) }}SELECT id, CAST('{{ reading.name }}' AS {{ types.label }}) AS attribute, {{ db.spelling(lookup.columns) }} AS spelling FROM {{ tmp(source.name, "input") }}
{% endfor %}
{% endfor %}
) i JOIN {{ tmp("spellings") }} s ON s.attribute = i.attribute AND s.spelling = i.spelling
JOIN {{ tmp("cleaned") }} c ON c.attribute = s.attribute AND c.text = s.text
{% endif %}
{% for each in identifiers %}
{% set value %}{{ each.name }}_value{% endset %}
{{ "UNION ALL " if lookups or not loop.first }}SELECT id, CAST('{{ each.name }}' AS {{ types.label }}) AS attribute, {{ value }} AS val FROM (
    SELECT id, {{ cleaned(each.name) | indent }} FROM (SELECT id, {{ written(each) }} AS {{ each.name }}_text FROM {{ tmp(source.name, "input") }}) spelt
) cleaned WHERE {{ genuine(value, each.attribute) }}
{% endfor %}
