{% from "monitor/_figures.sql" import constants %}
-- How the model was trained, and the pair's sources, so that a report needs nothing but the database.
WITH facts AS (
    {{ constants(facts.items(), {"measure": "text", "amount": "number"}) | indent }}
)
SELECT '{{ pair.name }}', 'training', 'all', measure, amount FROM facts
{% for side in pair.sides %}
UNION ALL SELECT '{{ pair.name }}', 'sides', '{{ side.source.name }}', '{{ side.name }}', {{ side.source.year }} FROM {{ db.one_row }}
{% endfor %}
{% for doubt in doubts %}
UNION ALL SELECT '{{ pair.name }}', 'doubts', {{ doubt[:400] | literal }}, 'place', {{ loop.index }} FROM {{ db.one_row }}
{% endfor %}
