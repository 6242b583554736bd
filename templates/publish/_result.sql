{% macro years(pair) %}left_year = {{ pair.left.source.year }} AND right_year = {{ pair.right.source.year }}{% endmacro %}

{# Unlikely rivals are not published. #}
{% set shown = "(status <> 'rival' OR probability >= 0.001)" %}

{# The columns left_id and right_id, of `with_ids`. A deduplication puts the lesser id first. #}
{% macro ids(pair) -%}
{% if pair.dedupe %}LEAST(l.id, r.id) AS left_id, GREATEST(l.id, r.id) AS right_id{% else %}l.id AS left_id, r.id AS right_id{% endif %}
{%- endmacro %}

{# To follow FROM. Ids are wide, so they are read again here and never carried. #}
{% macro with_ids(pair) -%}
{{ tmp(pair.name, "result") }}
JOIN {{ tmp(pair.left.source.name, "ids") }} l ON l.record_key = left_record JOIN {{ tmp(pair.right.source.name, "ids") }} r ON r.record_key = right_record
{%- endmacro %}
