-- Their rows of {{ table }} go.
{% for end in ends %}
{{ "OR " if not loop.first }}EXISTS (SELECT 1 FROM {{ own("spans") }} WHERE {{ end.id }} = {% if end.prefixed %}erased_source || ':' || {% endif %}erased_id
{%- if end.source %} AND erased_source = '{{ end.source }}'{% elif end.source_column %} AND erased_source = {{ end.source_column }}{% endif %}
{%- if end.year %} AND {{ end.year }} >= from_year AND {{ end.year }} < until_year{% endif %}){% if end.pair %} AND pair = '{{ end.pair }}'{% endif +%}
{% endfor %}
