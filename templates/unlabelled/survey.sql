{% from "unlabelled/_records.sql" import records %}
-- For each attribute: the records of both sides that have a value, the pairs of them that agree on it, its letters and its years.
-- The last row has all records.
{% for name in pair.compared %}
{{ "UNION ALL " if not loop.first }}SELECT {{ loop.index0 }} AS place, {% for side in pair.sides %}SUM({{ side.source.name }}_records) AS {{ side.name }}_records, {% endfor +%}
    SUM(CAST({{ pair.left.source.name }}_records AS {{ types.big }}) * ({{ pair.right.source.name }}_records{{ " - 1" if pair.dedupe }})) AS agreeing,
    SUM(CAST({{ pair.left.source.name }}_records AS {{ types.big }}) * LENGTH(val)) AS letters,
    SUM(CASE WHEN LENGTH(val) <= 5 AND {{ db.matches("val", "^(1[5-9]|20)[0-9][0-9][A-Z]?$") }} THEN {{ pair.left.source.name }}_records END) AS years
FROM {{ tmp("dictionary") }} WHERE attribute = '{{ name }}'
{% endfor %}
UNION ALL SELECT -1, {% for side in pair.sides %}(SELECT COUNT(*) FROM {{ records(side) }} r), {% endfor %}0, 0, 0 FROM {{ db.one_row }}
