{# To follow FROM: the pair's published rows of its two years. #}
{% macro published(pair, only_links=false) -%}
(SELECT * FROM {{ kept("scored", pair.name) }} WHERE left_year = {{ pair.left.source.year }} AND right_year = {{ pair.right.source.year }}{% if only_links %} AND status = 'link'{% endif %})
{%- endmacro %}
