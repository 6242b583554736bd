{% from "unlabelled/_records.sql" import records %}
-- The {{ side.name }} records{{ " of the sample" if draws < 1000000 }}, with what near ones agree on, and how rare that is.
SELECT r.record_key, r.draw, {{ pair.compared | listed("r.", "_code") }},
{% for name in study.attributes %}
    v_{{ name }}.rarity AS {{ name }}_rarity,{% for key in pair.compared[name].keys %} v_{{ name }}.{{ key.stem }}_key AS {{ key.column }}_code, v_{{ name }}.{{ key.stem }}_rarity AS {{ key.column }}_rarity,{% endfor +%}
{% endfor %}
FROM {{ records(side) }} r
{% for name in study.attributes %}
JOIN {{ pair.values(name) }} v_{{ name }} ON v_{{ name }}.code = COALESCE(r.{{ name }}_code, 0)
{% endfor %}
{% if draws < 1000000 %}
WHERE r.draw < {{ draws }}
{% endif %}
