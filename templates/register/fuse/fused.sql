-- Each entity's fused values and their sources: as numbers, or as text where a strategy computes them.
SELECT p.entity, p.sources,
{% for fusion in register.fusions %}
{% set chosen %}{{ fusion.name }}_choice{% endset %}
{% set best %}p.{{ fusion.name }}_best{% endset %}
{% for name in fusion.attributes %}
{% if fusion.computed %}
    {{ chosen }}.val AS {{ name }}_text, {{ chosen }}.origin AS {{ name }}_source,
{% elif not fusion.packed %}
    {{ chosen }}.c_{{ name }} AS {{ name }}_code, CASE WHEN {{ chosen }}.c_{{ name }} IS NOT NULL THEN {{ chosen }}.src END AS {{ name }}_source,
{% elif loop.length > 1 %}
    {{ chosen }}.{{ name }}_code, CASE WHEN {{ chosen }}.{{ name }}_code IS NOT NULL THEN {{ chosen }}.source_no END AS {{ name }}_source,
{% else %}
    CAST(MOD({{ best }}, {{ codes }}) AS {{ types.int }}) AS {{ name }}_code,
    CAST(CASE {{ db.div(best, codes * records) }}{% for member in fusion.members %} WHEN {{ loop.index0 }} THEN {{ member.number }}{% endfor %} END AS {{ types.small }}) AS {{ name }}_source,
{% endif %}
{% endfor %}
{% endfor %}
FROM {{ own("packed") }} p
{% for fusion in register.fusions %}
{% if not fusion.packed %}
LEFT JOIN {{ own("fused", fusion.name) }} {{ fusion.name }}_choice ON {{ fusion.name }}_choice.entity = p.entity
{% elif fusion.attributes | length > 1 %}
LEFT JOIN {{ own("records") }} {{ fusion.name }}_choice ON {{ fusion.name }}_choice.record_key = CAST(MOD(p.{{ fusion.name }}_best, {{ records }}) AS {{ types.int }})
{% endif %}
{% endfor %}
