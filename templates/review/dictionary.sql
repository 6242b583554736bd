{% set kind %}CASE attribute{% for name, attribute in attributes.items() %} WHEN '{{ name }}' THEN '{{ attribute.type }}'{% endfor %} END || val{% endset %}
-- The published values. Two sources may come from different runs, so they are numbered again.
WITH published AS (
{% for source in sources %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ loop.index }} AS side, attribute, code, val, n AS records FROM {{ kept(source.name, "values") }} WHERE load_year = {{ source.year }}
{% endfor %}
)
SELECT attribute, CAST(ROW_NUMBER() OVER (PARTITION BY attribute ORDER BY val) AS {{ types.int }}) AS code, val, {{ db.digest(kind) }} AS digest,
{% for source in sources %}
    CAST(SUM(CASE side WHEN {{ loop.index }} THEN records ELSE 0 END) AS {{ types.big }}) AS {{ source.name }}_records,
    MAX(CASE side WHEN {{ loop.index }} THEN code END) AS {{ source.name }}_code,
{% endfor %}
FROM published GROUP BY attribute, val
