{# A canopy for long text: so many of the value's rarest words. A word that only one record has is
   passed over, as it can make no pair. A key that chooses `among` the items of another gets their table. #}
{% set example, among = 2, "token" %}
{% set offered = {"text": [1, 3]} %}
{% macro items(tokens, number) -%}
SELECT code, item FROM (
    SELECT code, item, ROW_NUMBER() OVER (PARTITION BY code ORDER BY records, key_code) AS place
    FROM {{ tokens }} t WHERE records > 1
) ranked
WHERE place <= {{ number }}
{%- endmacro %}
