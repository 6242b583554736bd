-- Its codes.
{% for name in search.pair.compared %}
{{ "UNION ALL " if not loop.first }}SELECT CAST('{{ name }}' AS {{ types.label }}) AS attribute, {{ name }}_code AS code, CAST(NULL AS {{ types.text }}) AS val FROM {{ own("given") }}
{% endfor %}
