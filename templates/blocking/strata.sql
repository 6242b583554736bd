-- The blocks that each sampled record is in, by stratum. Stratum 0 is one block of all the records.
{% for side in pair.sides %}
{% set side_no = loop.index %}
{{ "UNION ALL " if not loop.first }}SELECT {{ side_no }} AS side, 0 AS stratum, record_key, draw, CAST(0 AS {{ types.big }}) AS key_code FROM {{ learn(side.name) }}
{% for offer in catalogue.strata %}
{% if offer.key %}
UNION ALL SELECT {{ side_no }}, {{ loop.index }}, record_key, draw, key_code FROM {{ learn(side.name) }}
    JOIN {{ learn("items", offer.attribute) }} ON code = {{ offer.attribute }}_code AND flag = {{ offer.bit }}
{% else %}
UNION ALL SELECT {{ side_no }}, {{ loop.index }}, record_key, draw, {{ offer.attribute }}_code FROM {{ learn(side.name) }} WHERE {{ offer.attribute }}_code IS NOT NULL
{% endif %}
{% endfor %}
{% endfor %}
