{% from "normalise/_identifier.sql" import written, cleaned, hashed %}
-- These sources only say which identifiers belong together.
WITH spelt (source, {{ identifiers | listed(after="_text") }}) AS (
{% for source, readings in bridges.items() %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ loop.index }}{% for name in identifiers %}, {{ written(readings[name]) if name in readings else db.cast("NULL", "text") }}{% endfor %} FROM {{ tmp(source, "input") }}
{% endfor %}
),
cleaned AS (
    SELECT {{ db.apart }}source{% for name in identifiers %}, {{ cleaned(name) | indent }}{% endfor +%}
    FROM spelt
)
SELECT source{% for name, attribute in identifiers.items() %},
    {{ hashed(name, attribute) | indent }}{% endfor +%}
FROM cleaned
