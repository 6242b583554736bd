-- The clean value of each distinct text, or null if it is not of its type. Text is folded here and nowhere else.
WITH texts AS (
    SELECT source, attribute, source || '.' || attribute AS reading, text, {{ db.cast("SUM(records)", "big") }} AS records
    FROM {{ tmp("spellings") }} GROUP BY source, attribute, text
),
folded_texts AS (
    SELECT {{ db.apart }}texts.*, {{ db.fold("text") | indent(8) }} AS plain
    FROM texts
),
{% if rewordings %}
-- Each word stands between marks while it is replaced, so that neighbours and results stay apart.
reworded_texts AS (
    SELECT {{ db.apart }}source, attribute, reading, text, records, CASE attribute
{% for name, changes in rewordings.items() %}
{% set marked %}{{ "REPLACE(" * changes | length }}'<' || REPLACE(plain, ' ', '><') || '>'{% for old, new in changes %}, {{ old | literal }}, {{ new | literal }}){% endfor %}{% endset %}
        WHEN '{{ name }}' THEN NULLIF(TRIM({{ db.substitute(marked, "[<> ]+", " ") }}), '')
{% endfor %}
        ELSE plain END AS plain
    FROM folded_texts
),
{% endif %}
cut_texts AS (
    SELECT {{ db.apart }}source, attribute, reading, text, records,
{% for place, readings in cuts.items() %}
        {{ "CASE" if loop.first else "   " }} WHEN reading IN ({{ readings | listed("'", "'") }}) THEN {{ db.piece("plain", " ", place) }}
{% endfor %}
        {{ "    ELSE plain END" if cuts else "plain" }} AS folded
    FROM {{ "reworded_texts" if rewordings else "folded_texts" }}
)
SELECT source, attribute, text, records, CASE
{% for rule, readings in rules.items() %}
    WHEN reading IN ({{ readings | listed("'", "'") }}) THEN {{ rule | indent(8) }}
{% endfor %}
    END AS val
FROM cut_texts
