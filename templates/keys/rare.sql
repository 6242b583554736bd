{# A canopy for long text: so many of the value's rarest words. A word that only one record has is
   passed over, as it can make no pair. `whole` says that a key depends on the other values. #}
{% import "keys/token.sql" as token %}
{% set example, whole = 2, true %}
{% set offered = {"text": [1, 3]} %}
{% macro items(values, number) -%}
SELECT code, item FROM (
    SELECT code, item, ROW_NUMBER() OVER (PARTITION BY code ORDER BY holders, item) AS place
    FROM (
        SELECT w.code, w.item, SUM(h.records) OVER (PARTITION BY w.item) AS holders
        FROM (
            SELECT DISTINCT code, item FROM (
                {{ token.items(values, none) | indent(16) }}
            ) every_word WHERE item IS NOT NULL
        ) w
        JOIN {{ values }} h ON h.code = w.code
    ) counted
    WHERE holders > 1
) ranked
WHERE place <= {{ number }}
{%- endmacro %}
