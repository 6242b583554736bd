{% macro root(rounds) %}COALESCE({% for round in range(rounds, 0, -1) %}round_{{ round }}.root, {% endfor %}m.label{{ ", NULL" if not rounds }}){% endmacro %}
-- The records of the linked entities, each with the least label of its component.
SELECT m.*, {{ root(hooks | length) }} AS root FROM {{ members }} m
{% for table in hooks %}
LEFT JOIN {{ table }} round_{{ loop.index }} ON round_{{ loop.index }}.label = {{ root(loop.index0) if not loop.first else "m.label" }}
{% endfor %}
WHERE m.label IN (SELECT left_label FROM {{ own("links") }} UNION ALL SELECT right_label FROM {{ own("links") }})
