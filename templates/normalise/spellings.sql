{% from "normalise/_text.sql" import whole %}
{% macro people(lookup) -%}
{% if lookup.name_columns %}COUNT(DISTINCT {{ db.spelling(lookup.name_columns) }}){% else %}0{% endif %}
{%- endmacro %}
-- Every distinct spelling of every attribute. `spelling` is what a record finds it by.
WITH {% for lookup in lookups if not lookup.plain %}{{ lookup.source }}_{{ lookup.name }} AS (
    SELECT {{ db.spelling(lookup.columns) }} AS spelling, COUNT(*) AS records, {% if repeating %}{{ people(lookup) }} AS people, {% endif %}{% for column in lookup.columns %}{{ db.trimmed(column) }} AS {{ column }}{{ ", " if not loop.last }}{% endfor %} FROM {{ tmp(lookup.source, "input") }} GROUP BY {{ lookup.columns | listed }}
),
{% endfor %}
texts (source, attribute, part, spelling, records, {{ "people, " if repeating }}text) AS (
{% for lookup in lookups %}
{% set opens = loop.first %}
{% for reading in lookup.readings %}
    {{ "UNION ALL " if not (opens and loop.first) }}SELECT '{{ reading.source }}', '{{ reading.name }}', {{ reading.early_word }},
{%- if lookup.plain %}
 {{ db.spelling(lookup.columns) }}, COUNT(*), {% if repeating %}{{ people(lookup) }}, {% endif %}{{ whole([db.trimmed(lookup.columns[0])], reading, late) }} FROM {{ tmp(lookup.source, "input") }} GROUP BY {{ lookup.columns[0] }}
{% else %}
 spelling, records, {{ "people, " if repeating }}{{ whole(reading.parts, reading, late) | indent(8) }} FROM {{ lookup.source }}_{{ lookup.name }}
{% endif %}
{% endfor %}
{% endfor %}
),
words AS (
    SELECT texts.*, CASE part WHEN 1 THEN {{ db.piece("text", " ", 1) }} WHEN -1 THEN {{ db.piece("text", " ", -1) }} END AS word FROM texts
)
-- There are far fewer first words than whole names. Cutting before cleaning is safe if the word has a letter.
{% set text %}
CASE
{% for source, sentinels in late.items() %}
    WHEN source = '{{ source }}' AND UPPER(text) IN ({{ sentinels | map("literal") | join(", ") }}) THEN NULL
{% endfor %}
    WHEN UPPER(word) <> LOWER(word) AND UPPER(text) NOT IN ({{ phrases | map("literal") | join(", ") }}) THEN word ELSE text END
{%- endset %}
SELECT source, attribute, {{ db.stored("spelling") }} AS spelling, records, {{ "people, " if repeating }}{{ db.stored(text) }} AS text
FROM words
