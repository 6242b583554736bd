{% from "anonymise/_hash.sql" import keyed, record_id %}
{# Rows are in the order of their hashes, which says nothing of the order that they had. #}
SELECT {% if source.linked %}{{ record_id(source) }} AS record_id,{% endif +%}
{% for name in source.identifiers %}
{% set text %}CAST({{ name }}_hash AS VARCHAR){% endset %}
    {{ keyed(name, text, 32) }} AS {{ name }}_hashed,
{% endfor %}
{% for name in pair.compared if source.linked %}
    {{ name }}_of.hashes AS {{ name }}_hashed,
{% endfor %}
{% for flag in source.flags %}
    {{ flag }},
{% endfor %}
FROM {{ tmp(source.name, "records") }} r
{% if source.linked %}
JOIN {{ tmp(source.name, "ids") }} USING (record_key)
{% for name in pair.compared %}
LEFT JOIN {{ tmp("hashes", name) }} {{ name }}_of ON {{ name }}_of.code = r.{{ name }}_code
{% endfor %}
{% endif %}
ORDER BY {{ "record_id" if source.linked else "ALL" }}
