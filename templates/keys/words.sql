{# Each run of so many words. A shorter value is its own only one. #}
{% set example = 2 %}
{% set offered, parameterised = {"text": [2, 3, 4]}, [2, 3, 4] %}
{% macro items(values, number) -%}
{% set count = "LENGTH(v.val) - LENGTH(REPLACE(v.val, ' ', '')) + 1" %}
SELECT v.code, v.val AS item FROM {{ values }} v WHERE {{ count }} < {{ number }}
UNION ALL
SELECT code, item FROM (
    SELECT code, pos, COUNT(*) OVER (PARTITION BY code) AS words, word
{% for step in range(1, number) %}
        || ' ' || LEAD(word, {{ step }}) OVER (PARTITION BY code ORDER BY pos)
{% endfor %}
        AS item
    FROM (
        {{ db.words(values) | indent(8) }}
    ) every_word
) runs
WHERE pos + {{ number - 1 }} <= words
{%- endmacro %}
