{# Whether two clusters of these sizes are one entity. `mass` sums the probabilities of their pairs. #}
{% macro alike(mass, pairs, one, other, bars) -%}
({{ mass }} > {{ one }} * {{ other }} * CASE WHEN {{ one }} * {{ other }} = 1 THEN {{ bars.pair }}
    ELSE GREATEST({{ bars.mean }}, {{ bars.support }} / CASE WHEN LEAST({{ one }}, {{ other }}) = 1 THEN {{ one }} * {{ other }} ELSE LEAST({{ one }}, {{ other }}) END) END
OR (GREATEST({{ one }}, {{ other }}) > {{ bars.large }} AND 5 * {{ pairs }} > 3 * {{ one }} * {{ other }}
    AND {{ mass }} > {{ bars.mean * bars.large }} * LEAST({{ one }}, {{ other }})))
{%- endmacro %}
