-- The keys of {{ attribute.name }} that give a value several items. `flag` is the predicate's bit.
{% set sampled = learn("keys", attribute.name) %}
WITH items AS (
{% for offer in attribute.many %}
{% set whole = offer.key.macros.whole is defined %}
    {{ "UNION ALL " if not loop.first }}SELECT DISTINCT code, {{ offer.bit }} AS flag, item FROM (
        {{ offer.key.macros.items(tmp(pair.name, "values", attribute.name) if whole else sampled, offer.key.number) | indent(8) }}
    ) every_item WHERE item IS NOT NULL{% if whole %} AND code IN (SELECT code FROM {{ sampled }}){% endif +%}
{% endfor %}
)
SELECT code, flag, DENSE_RANK() OVER (ORDER BY flag, item) AS key_code FROM items
