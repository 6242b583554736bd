-- Their rows of {{ table }} go.
{% for column in columns %}
{{ "OR " if not loop.first }}EXISTS (SELECT 1 FROM {{ own("spans") }} WHERE erased_no = {{ column }}{% if year %} AND {{ year }} >= from_year AND {{ year }} < until_year{% else %} AND until_year = 9999{% endif %})
{% endfor %}
