{% from "match/values/_hashed.sql" import hashed %}
-- The keys of {{ attribute.name }} that give a value several items. `flag` is the predicate's bit.
{% set sampled = learn("keys", attribute.name) %}
{% for offer in attribute.many %}
{% set key = offer.key %}
{% set whole = key.macros.whole is defined %}
{% set origin %}
{% if key.among %}(SELECT * FROM {{ pair.keys(key.among) }} WHERE code IN (SELECT code FROM {{ sampled }})){% else %}{{ pair.values(attribute.name) if whole else sampled }}{% endif %}
{% endset %}
{{ "UNION ALL " if not loop.first }}SELECT {{ "DISTINCT " if not key.sparse }}code, {{ offer.bit }} AS flag, {{ hashed("item") }} AS key_code FROM (
    {{ key.macros.items(origin, key.number) | indent }}
) every_item WHERE item IS NOT NULL{% if whole %} AND code IN (SELECT code FROM {{ sampled }}){% endif +%}
{% endfor %}
