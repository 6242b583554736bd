{% macro by_size(limit, side="LEAST") %}CASE WHEN {{ side }}(left_records, right_records) < {{ few }} THEN {{ limit.few }} ELSE {{ limit.many }} END{% endmacro %}
{% macro weight(limit, among) -%}
{% if prior is none %}{{ by_size(limit) }} + FLOOR(1000 * LN(CAST(GREATEST({{ among }}(left_records, right_records), 1) AS {{ types.real }}))){% else %}{{ limit.many - prior }}{% endif %}
{%- endmacro %}
-- The weights from which a pair is kept, is a rival, and is near certain. They grow with the number of residuals.
WITH residuals AS (
    SELECT CAST(COALESCE(SUM(records * (2 - side)), 0) AS {{ types.big }}) AS left_records, CAST(COALESCE(SUM(records * (side - 1)), 0) AS {{ types.big }}) AS right_records
    FROM {{ tmp(pair.name, "segments") }}
)
SELECT left_records, right_records, 1 + {{ db.div("left_records", counted) }} AS left_one_in, 1 + {{ db.div("right_records", counted) }} AS right_one_in,
    {{ weight(kept_from, "LEAST") }} AS least_weight,
    {{ weight(rival_from, "GREATEST") }} AS rival_weight,
    {{ weight(certain_from, "GREATEST") }} AS certain_weight,
    {{ by_size(slack, "GREATEST") }} AS slack
FROM residuals
