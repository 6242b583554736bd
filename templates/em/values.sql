{% set left, right = db.cast(pair.left.source.name ~ "_records", "big"), pair.right.source.name ~ "_records" %}
-- How often values agree by chance.
{% for name in pair.compared %}
{{ "UNION ALL " if not loop.first }}SELECT {{ loop.index0 }} AS place, SUM({{ left }}) AS lefts, SUM({{ right }}) AS rights,
{% if pair.dedupe and pair.compared[name].spec.type != "category" %}
    SUM({{ left }} * LEAST({{ right }} - 1, (SELECT 10 + {{ db.div("COUNT(*)", 20) }} FROM {{ pair.left.records }}))) AS agreeing,
{% else %}
    SUM({{ left }} * ({{ right }}{{ " - 1" if pair.dedupe }})) AS agreeing,
{% endif %}
    SUM({{ left }} * (LENGTH(val) - LENGTH(REPLACE(val, ' ', '')) + 1)) AS words, SUM({{ left }} * LENGTH(val)) AS letters,
    SUM(CASE WHEN {{ db.matches("val", "^(1[5-9]|20)[0-9][0-9][A-Z]?$") }} THEN {{ left }} END) AS years
FROM {{ tmp("dictionary") }} WHERE attribute = '{{ name }}'
{% endfor %}
