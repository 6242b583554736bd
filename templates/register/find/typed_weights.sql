-- A model weighs each attribute beside all the others, and for the errors that sources make. So the fewer are given, the
-- more the {{ names | listed(by=" and ") or "names" }} count by how seldom strangers would be typed so.
WITH alone AS (
    SELECT m.id, m.entity, 0
{% for name in names %}
        + COALESCE(MAX(near_{{ name }}.typed), {{ unlike }} * SIGN(COUNT(m.{{ name }}_code + g.{{ name }}_code))){% if not loop.first %} - {{ kinship }}{% endif +%}
{% endfor %}
        AS typed
    FROM {{ own("met") }} m JOIN {{ own("given") }} g ON g.id = m.id
{% for name in names %}
    LEFT JOIN (SELECT id, code, typed FROM {{ own("near") }} WHERE attribute = '{{ name }}') near_{{ name }} ON near_{{ name }}.code = m.{{ name }}_code AND near_{{ name }}.id = m.id
{% endfor %}
    GROUP BY m.id, m.entity
)
SELECT w.id, w.entity, w.entities, w.singled_out{% for name in search.levelled %}, w.{{ name }}_level{% endfor %},
    w.evidence + FLOOR({{ (1000 * lacking) | round | int }} * GREATEST(a.typed - (
        {{ score | indent(8) }}
    ), 0)) AS evidence
FROM {{ own("weighed") }} w JOIN alone a ON a.id = w.id AND a.entity = w.entity
