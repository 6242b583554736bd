-- The entities that are asked for.
{% for variable in variables %}
{{ "UNION ALL " if not loop.first }}SELECT CAST({{ variable }} AS {{ types.big }}) AS entity FROM {{ db.one_row }}
{% endfor %}
