{# At most two edits, or one if a value has under five characters. Two edits barely change the length,
   and leave one of three pieces whole. Testing that first spares most long texts the edit distance. #}
{% set reads = "text" %}
{% macro value(one, other, items, number) -%}
{% set third %}CAST(FLOOR(LENGTH({{ one }}) / 3) AS {{ types.int }}){% endset %}
CASE WHEN ABS(LENGTH({{ one }}) - LENGTH({{ other }})) <= 2 AND (LENGTH({{ one }}) < 12
{% for piece in range(3) %}
        OR INSTR({{ other }}, SUBSTR({{ one }}, 1 + {{ piece }} * {{ third }}, {{ third }})) > 0{{ ")" if loop.last }}
{% endfor %}
    THEN {{ db.edit_distance(one, other, 2) | indent }} + CASE WHEN LEAST(LENGTH({{ one }}), LENGTH({{ other }})) < 5 THEN 1 ELSE 0 END END
{%- endmacro %}
{% macro test(value, number) %}{{ value }} <= 2{% endmacro %}
