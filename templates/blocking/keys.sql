-- The sampled values of {{ attribute.name }}, with every key that a pass might use.
{% set name = attribute.name %}
SELECT code, digest,{{ " val, records," if attribute.many }}
{% for offer in attribute.keyed %}
    {{ offer.key.macros.key("val", offer.key.number) | indent }} AS {{ offer.key.column }},
{% endfor %}
FROM {{ tmp(pair.name, "values", name) }}
WHERE code IN (
    SELECT {{ name }}_code FROM {{ learn("left") }} UNION ALL SELECT {{ name }}_code FROM {{ learn("right") }}
    UNION ALL SELECT left_{{ name }} FROM {{ learn("links") }} UNION ALL SELECT right_{{ name }} FROM {{ learn("links") }}
)
