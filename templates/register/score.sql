CASE model_no
{% for each in scorers %}
WHEN {{ loop.index }} THEN -- {{ each.pair.name }}
    {{ each.model.expression(register.pair) | indent }}
{% else %}
WHEN 1 THEN 0
{% endfor %}
END
