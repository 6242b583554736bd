{# Cut into one piece more than there are edits, a text keeps one of them whole. Testing that first spares most long
   texts the edit distance, whose work grows with the square of the length. #}
{% macro one_is_whole(one, other, edits) -%}
{% set size %}CAST(FLOOR(LENGTH({{ one }}) / {{ edits + 1 }}) AS INTEGER){% endset %}
CASE WHEN LENGTH({{ one }}) < 12 THEN 1
{% for piece in range(edits + 1) %}
    WHEN INSTR({{ other }}, SUBSTR({{ one }}, 1 + {{ piece }} * {{ size }}, {{ size }})) > 0 THEN 1
{% endfor %}
    END = 1
{%- endmacro %}
