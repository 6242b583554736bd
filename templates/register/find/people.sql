-- Enough of each entity to tell who it is: its fused values, in their clean form.
WITH people AS (SELECT p.* FROM {{ stored("people") }} p JOIN {{ own("wanted") }} w ON w.entity = p.entity),
fused AS (
{% for name in register.pair.compared %}
    {{ "UNION ALL " if not loop.first }}SELECT load_year, entity, CAST('{{ name }}' AS {{ types.label }}) AS attribute, c_{{ name }} AS code FROM people
{% endfor %}
)
SELECT f.load_year, f.entity, f.attribute, v.val FROM {{ stored("values") }} v JOIN fused f ON f.code = v.code AND f.attribute = v.attribute ORDER BY f.load_year
