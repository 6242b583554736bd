{% from "monitor/_cells.sql" import pooled %}
-- Residents by age and by each breakdown.
WITH counted AS (
{% if register.spec.age_from %}
    SELECT CAST('age' AS {{ types.label }}) AS breakdown, COUNT(*) AS members,
        CAST(CASE age_band{% for band in ages %} WHEN {{ loop.index0 }} THEN '{{ band }}'{% endfor %} ELSE 'missing' END AS {{ types.label }}) AS name
    FROM {{ own("people") }} WHERE resident = 1 GROUP BY age_band
{% endif %}
{% for name in register.spec.breakdowns %}
{% set column %}{{ name }}_group{% endset %}
    {{ "UNION ALL " if register.spec.age_from or not loop.first }}SELECT CAST('{{ name }}' AS {{ types.label }}) AS breakdown, COUNT(*) AS members, CAST(COALESCE(SUBSTR({{ db.text(column) }}, 1, 300), 'missing') AS {{ types.label }}) AS name
    FROM {{ own("people") }} WHERE resident = 1 GROUP BY {{ column }}
{% endfor %}
),
{{ pooled("counted", smallest) }}
SELECT breakdown || ': ' || name AS item, members AS residents FROM pooled
