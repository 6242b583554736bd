{# -ln of the share of `total` that `records` are, in whole tenths. #}
{% macro rarity(records) %}CAST(FLOOR(10 * LN(total / {{ records }}) + 0.5) AS {{ types.small }}){% endmacro %}
