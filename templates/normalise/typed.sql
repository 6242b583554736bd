{% macro by_reading(rules, otherwise) -%}
{% for rule, readings in rules.items() %}
{{ "CASE" if loop.first else "   " }} WHEN reading IN ({{ readings | listed("'", "'") }}) THEN {{ rule | indent(8) }}
{% endfor %}
{% if rules %}    ELSE {{ otherwise }} END{% else %}{{ otherwise }}{% endif %}
{%- endmacro %}
{% set carried = "source, attribute, reading, text, item, records, people" %}
-- The clean value of each distinct text, or null if it is not of its type. Text is folded here and nowhere else.
WITH texts AS (
    SELECT source, attribute, source || '.' || attribute AS reading, text,
        CAST(SUM(records) AS {{ types.big }}) AS records, CAST(SUM(people) AS {{ types.big }}) AS people
    FROM {{ tmp("spellings") }} GROUP BY source, attribute, text
),
{% if lists %}
lists AS (SELECT texts.*, {{ by_reading(lists, "NULL") | indent }} AS list FROM texts),
items AS (
    SELECT lists.*, CASE WHEN list IS NULL THEN text ELSE NULLIF(TRIM({{ db.piece("list", ";", "places.pos") }}), '') END AS item
    FROM lists {{ db.each("COALESCE(LENGTH(list) - LENGTH(REPLACE(list, ';', '')), 0) + 1", "places") }}
),
{% else %}
items AS (SELECT texts.*, text AS item FROM texts),
{% endif %}
lettered AS (SELECT {{ db.apart }}items.*, {{ db.letters("item") | indent }} AS wide_letters FROM items),
narrowed AS (SELECT {{ db.apart }}{{ carried }}, {{ db.column("wide_letters") }} AS letters FROM lettered),
spaced AS (
    SELECT {{ db.apart }}{{ carried }},
        {{ by_reading(spacings, db.spaced("letters")) | indent(8) }} AS plain
    FROM narrowed
),
reworded AS (
    SELECT {{ db.apart }}{{ carried }}, plain,
        {{ by_reading(rewordings, "plain") | indent(8) }} AS words
    FROM spaced
),
arranged AS (
    SELECT {{ db.apart }}{{ carried }}, plain,
        {{ by_reading(arrangements, "words") | indent(8) }} AS folded
    FROM reworded
)
SELECT source, attribute, text, item, records, people, plain,
    {{ by_reading(cleanings, "folded") | indent }} AS val
FROM arranged
