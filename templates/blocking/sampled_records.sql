-- A sample of the {{ side.name }} records.
{% if side.name == "right" %}
-- Equal records have equal draws, so these are shuffled to keep the two samples independent.
{% endif %}
SELECT record_key, draw, {{ pair.compared | listed(after="_code") }}
FROM {{ side.records }} records
WHERE {% if side.name == "left" %}draw{% else %}MOD(CAST(draw AS {{ types.big }}) * 618033 + 500000, 1000000){% endif %} < (SELECT {{ side.name }}_draws FROM {{ draws }})
{% if side.flag %}
    AND {{ side.flag }} = 1
{% endif %}
{% if side in leaving %}
    AND NOT EXISTS (SELECT 1 FROM {{ tmp(pair.name, "known") }} known WHERE known.{{ side.column }} = records.record_key)
{% endif %}
