{% macro by_reading(rules, otherwise) -%}
{% for rule, (column, names) in rules.items() %}
{{ "CASE" if loop.first else "   " }} WHEN {{ column }} IN ({{ names | listed("'", "'") }}) THEN {{ rule }}
{% endfor %}
{% if rules %}    ELSE {{ otherwise }} END{% else %}{{ otherwise }}{% endif %}
{%- endmacro %}
-- The clean value of each distinct text, or null if it is not of its type. Text is folded here and nowhere else.
WITH texts AS (
    SELECT source, attribute, {% if particular %}source || '.' || attribute AS reading, {% endif %}text, {{ "text AS item, " if not lists }}CAST(SUM(records) AS {{ types.big }}) AS records{% if repeating %}, CAST(SUM(people) AS {{ types.big }}) AS people{% endif %} FROM {{ tmp("spellings") }} GROUP BY source, attribute, text
),
{% if lists %}
lists AS (SELECT texts.*, {{ by_reading(lists, "NULL") | indent }} AS item_list FROM texts),
counted AS (SELECT lists.*, COALESCE(LENGTH(item_list) - LENGTH(REPLACE(item_list, ';', '')), 0) + 1 AS item_count FROM lists),
pieces AS (SELECT counted.*, NULLIF(TRIM({{ db.piece("item_list", ";", "places.pos") }}), '') AS piece FROM counted {{ db.each("counted.item_count", "places") }}),
items AS (SELECT pieces.*, CASE WHEN item_list IS NULL THEN text ELSE piece END AS item FROM pieces),
{% endif %}
lettered AS (SELECT {{ db.apart }}t.*, {{ db.letters("item") }} AS wide FROM {{ "items" if lists else "texts" }} t),
narrowed AS (SELECT t.*, {{ db.column("wide") }} AS letters FROM lettered t),
spaced AS (SELECT {{ db.apart }}t.*, {{ by_reading(spacings, db.spaced("letters")) }} AS plain FROM narrowed t),
reworded AS (SELECT {{ db.apart }}t.*, {{ by_reading(rewordings, "plain") }} AS words FROM spaced t),
arranged AS (SELECT {{ db.apart }}t.*, {{ by_reading(arrangements, "words") }} AS folded FROM reworded t)
SELECT source, attribute, text, {% if lists %}{{ db.stored("item") }} AS {% endif %}item, records, {{ "people, " if repeating }}{{ db.stored("plain") }} AS plain,
    {{ db.stored(by_reading(cleanings, "folded")) | indent }} AS val
FROM arranged
