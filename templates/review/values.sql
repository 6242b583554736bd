-- The clean values of the shown records of {{ source.name }}.
SELECT i.record_id{% for name in source.attributes %}, d_{{ name }}.val AS {{ name }}_val{% endfor +%}
FROM {{ tmp(source.name, "records") }} r JOIN {{ ids }} i ON {{ db.record_key("i.record_id") }} = r.record_key AND i.source_name = '{{ source.name }}'
{% for name in source.attributes %}
LEFT JOIN {{ tmp("dictionary") }} d_{{ name }} ON d_{{ name }}.attribute = '{{ name }}' AND d_{{ name }}.code = r.{{ name }}_code
{% endfor %}
