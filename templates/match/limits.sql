{% macro by_size(limit, side="fewer") -%}
{% if limit.few == limit.many %}{{ limit.many }}{% else %}CASE WHEN {{ side }} < {{ few }} THEN {{ limit.few }} ELSE {{ limit.many }} END{% endif %}
{%- endmacro %}
{% macro weight(limit, among) -%}
{% if prior is none %}{{ by_size(limit) }} + FLOOR(1000 * LN({{ among }})){% else %}{{ limit.many - prior }}{% endif %}
{%- endmacro %}
-- The weights from which a pair is kept, is a rival, and is near certain. They grow with the number of residuals.
WITH residuals AS (
    SELECT {% for side in pair.sides %}CAST(COALESCE(SUM(CASE side WHEN {{ 1 if pair.dedupe else side.number }} THEN records END), 0) AS {{ types.big }}) AS {{ side.name }}_records{{ ", " if loop.first }}{% endfor %} FROM {{ tmp(pair.name, "segments") }}
),
ordered AS (
    SELECT r.*, GREATEST(LEAST(left_records, right_records), {{ db.real(1.0) }}) AS fewer, GREATEST(left_records, right_records, {{ db.real(1.0) }}) AS more FROM residuals r
)
SELECT left_records, right_records, 1 + {{ db.div("left_records", counted) }} AS left_one_in, 1 + {{ db.div("right_records", counted) }} AS right_one_in,
    {{ weight(kept_from, "fewer") }} AS least_weight, {{ weight(rival_from, "more") }} AS rival_weight,
    {{ weight(certain_from, "more") }} AS certain_weight, {{ by_size(slack, "more") }} AS slack
FROM ordered
