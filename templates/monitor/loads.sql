-- The size of each load, and how many of its records hold each identifier.
WITH {% for source, identifiers in sources.items() %}
{{ source.name }}_load AS (SELECT COUNT(*) AS records{% for name in identifiers %}, COUNT({{ name }}_hash) AS {{ name }}_filled{% endfor %} FROM {{ tmp(source.name, "records") }}),
{% endfor %}
loads (subject, load_year, item, records, filled) AS (
{% for source, identifiers in sources.items() %}
    {{ "UNION ALL " if not loop.first }}SELECT '{{ source.name }}', {{ source.year }}, 'all records', records, records FROM {{ source.name }}_load
{% for name in identifiers %}
    UNION ALL SELECT '{{ source.name }}', {{ source.year }}, '{{ name }}', records, {{ name }}_filled FROM {{ source.name }}_load
{% endfor %}
{% endfor %}
)
SELECT subject, 'load', item, measure, CASE measure WHEN 'load_year' THEN load_year WHEN 'records' THEN records ELSE filled END
FROM loads CROSS JOIN {{ db.texts(["load_year", "records", "filled"], "measure") }} measures
