-- The same records as a run has them.
SELECT {{ db.record_key("r.id") }} AS record_key{% for name in source.attributes %}, d_{{ name }}.code AS {{ name }}_code{% endfor +%}
FROM {{ found }} r
{% for name in source.attributes %}
LEFT JOIN {{ tmp("dictionary") }} d_{{ name }} ON d_{{ name }}.attribute = '{{ name }}' AND d_{{ name }}.{{ source.name }}_code = r.c_{{ name }}
{% endfor %}
