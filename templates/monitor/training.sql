{% from "monitor/_figures.sql" import named_amount %}
-- How the model was trained, and the pair's sources, so that a report needs nothing but the database.
SELECT '{{ pair.name }}', 'training', 'all', {{ named_amount() }} FROM {{ db.texts(facts.items() | map("join", "=") | list, "entry") }} facts
{% for side in pair.sides %}
UNION ALL SELECT '{{ pair.name }}', 'sides', '{{ side.source.name }}', '{{ side.name }}', {{ side.source.year }} FROM {{ db.one_row }}
{% endfor %}
{% for doubt in doubts %}
UNION ALL SELECT '{{ pair.name }}', 'doubts', {{ doubt[:400] | literal }}, 'place', {{ loop.index }} FROM {{ db.one_row }}
{% endfor %}
