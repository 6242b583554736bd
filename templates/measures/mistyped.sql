{# At most two edits, or one if a value has under five characters. #}
{% from "measures/_pieces.sql" import one_is_whole %}
{% set reads = "text" %}
{% macro value(one, other, items, number) -%}
CASE WHEN ABS(LENGTH({{ one }}) - LENGTH({{ other }})) <= 2 AND {{ one_is_whole(one, other, 2) | indent }}
    THEN {{ db.edit_distance(one, other, 2) | indent }} + CASE WHEN LEAST(LENGTH({{ one }}), LENGTH({{ other }})) < 5 THEN 1 ELSE 0 END END
{%- endmacro %}
{% macro test(value, number) %}{{ value }} <= 2{% endmacro %}
