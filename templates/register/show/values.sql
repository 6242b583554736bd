-- The values that they hold.
SELECT v.* FROM {{ stored("values") }} v JOIN (
{% for name in register.attributes %}
    {{ "UNION " if not loop.first }}SELECT CAST('{{ name }}' AS {{ types.label }}) AS attribute, c_{{ name }} AS code FROM {{ own("versions") }}
{% endfor %}
) held ON held.code = v.code AND held.attribute = v.attribute
