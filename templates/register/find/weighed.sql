{% from "register/_sources.sql" import holds %}
-- The evidence for each entity. An equal identifier singles it out, unless a name or date differs outright. One that
-- differs from the entity's own counts against it.
WITH everyone AS (SELECT CAST(SUM(records) AS {{ types.real }}) AS entities FROM {{ stored("holders") }} WHERE term = 'all.sources'),
{% if search.identifiers %}
identifiers AS (
    SELECT m.id, m.entity,
{% for name in search.identifiers %}
{% set issued = register.issuing_bits(name) %}
        MIN(CASE WHEN i.attribute = '{{ name }}' THEN 1 WHEN a.attribute = '{{ name }}' AND {{ holds("m.source_bit", issued) }} THEN 2 END) AS {{ name }}_level,
{% endfor %}
    FROM {{ own("met") }} m JOIN {{ own("asked") }} a ON a.id = m.id
    LEFT JOIN {{ own("identified") }} i ON i.id = m.id AND i.record_no = m.record_no AND i.attribute = a.attribute GROUP BY m.id, m.entity
),
{% endif %}
judged AS (
    SELECT s.*{% for name in search.identifiers %}, COALESCE(i.{{ name }}_level, 0) AS {{ name }}_level{% endfor %},
        {%+ for level, meaning in ((1, "singled_out"), (2, "clashes")) %}CASE WHEN 1 = 0{% for name in search.identifiers %} OR i.{{ name }}_level = {{ level }}{% endfor %} THEN 1 ELSE 0 END AS {{ meaning }}, {% endfor +%}
        0{% for each in register.personal %} + CASE WHEN s.{{ each.name }}_level > {{ each.near }} THEN 1 ELSE 0 END{% endfor %} AS differences
    FROM {{ scores }} s{{ " JOIN identifiers i ON i.id = s.id AND i.entity = s.entity" if search.identifiers }}
)
SELECT j.*, entities,
    weight - {{ clash }} * clashes + singled_out * CASE differences WHEN 0 THEN {{ sure }} + FLOOR(1000 * LN(entities)) ELSE {{ bonus }} END AS evidence
FROM judged j CROSS JOIN everyone
