{# -ln of the share of `total` that `records` are, in whole tenths. #}
{% macro rarity(records) %}CAST(ROUND(10 * LN(total / {{ records }})) AS {{ types.small }}){% endmacro %}
