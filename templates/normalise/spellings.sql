{% from "normalise/_text.sql" import whole %}
-- Every distinct spelling of every attribute. `spelling` is what a record finds it by.
WITH {% for lookup in lookups %}{{ lookup.source }}_{{ lookup.name }} AS (
    SELECT {{ db.spelling(lookup.columns) }} AS spelling, COUNT(*) AS records, {% if lookup.name_columns %}COUNT(DISTINCT {{ db.spelling(lookup.name_columns) }}) AS people, {% endif %}{% for column in lookup.columns %}NULLIF(TRIM({{ db.text(column) }}), '') AS {{ column }}{{ ", " if not loop.last }}{% endfor +%}
    FROM {{ tmp(lookup.source, "input") }} GROUP BY {{ lookup.columns | listed }}
),
{% endfor %}
texts (source, attribute, part, spelling, records, people, text) AS (
{% for lookup in lookups %}
{% set opens = loop.first %}
{% for reading in lookup.readings %}
    {{ "UNION ALL " if not (opens and loop.first) }}SELECT '{{ reading.source }}', '{{ reading.name }}', {{ reading.early_word }}, spelling, records, {{ lookup.people }}, {{ whole(reading.parts, reading) | indent(8) }} FROM {{ lookup.source }}_{{ lookup.name }}
{% endfor %}
{% endfor %}
),
words AS (
    SELECT texts.*, CASE part WHEN 1 THEN {{ db.piece("text", " ", 1) }} WHEN -1 THEN {{ db.piece("text", " ", -1) }} END AS word FROM texts
)
-- There are far fewer first words than whole names. Cutting before cleaning is safe if the word has a letter.
SELECT source, attribute, spelling, records, people,
    CASE WHEN UPPER(word) <> LOWER(word) AND UPPER(text) NOT IN ({{ phrases | map("literal") | join(", ") }}) THEN word ELSE text END AS text
FROM words
