-- The clean attributes of {{ source.name }}, in every year that was loaded.
SELECT CAST('{{ source.name }}' AS {{ types.label }}) AS source_name, r.load_year, r.id AS record_id{% for name in source.attributes %}, v{{ loop.index }}.val AS {{ name | quoted }}{% endfor +%}
FROM {{ kept(source.name, "records") }} r
{% for name in source.attributes %}
LEFT JOIN {{ kept(source.name, "values") }} v{{ loop.index }} ON v{{ loop.index }}.attribute = '{{ name }}' AND v{{ loop.index }}.load_year = r.load_year AND v{{ loop.index }}.code = r.c_{{ name }}
{% endfor %}
