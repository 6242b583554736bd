-- Pairs are counted before they are built, from a sample of the residuals.
{% for table in keyed %}
{{ "UNION ALL " if not loop.first }}SELECT {{ loop.index }} AS side, 0 AS pass_no, record_key, CAST(0 AS {{ types.big }}) AS partners FROM {{ table }}
WHERE MOD(draw, (SELECT {{ pair.sides[loop.index0].name }}_one_in FROM {{ tmp(pair.name, "limits") }})) = 0
{% endfor %}
