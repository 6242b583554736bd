-- Each clean value has a code, which all sources share, and a digest, which all engines share.
{% set kind %}CASE attribute{% for name in plan.attributes %} WHEN '{{ name }}' THEN '{{ plan.project.attributes[name].type }}'{% endfor %} END || val{% endset %}
SELECT attribute, {{ db.cast("ROW_NUMBER() OVER (PARTITION BY attribute ORDER BY val)", "int") }} AS code, val,
    {{ db.digest(kind) }} AS digest,
{% for source in plan.linked %}
    CAST(SUM(CASE WHEN source = '{{ source.name }}' THEN records ELSE 0 END) AS {{ types.big }}) AS {{ source.name }}_records,
{% endfor %}
FROM {{ tmp("cleaned") }} WHERE val IS NOT NULL
GROUP BY attribute, val
