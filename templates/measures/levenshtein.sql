{# At most so many edits.

   A measure file says what it `reads`: "text" (ASCII), "value" (any script), "number", "pairs" (see
   overlap.sql), or "items" of the key that `of` names. `value` gets two of those, which differ and are not null (for items: two codes, and the
   table of items), and the measure's lowest threshold. `test` compares the result with a threshold. #}
{% set reads, example = "text", 1 %}
{% macro value(one, other, items, number) %}{{ db.edit_distance(one, other) }}{% endmacro %}
{% macro test(value, number) %}{{ value }} <= {{ number }}{% endmacro %}
{# Optional: a cheap condition without which no threshold up to the highest can be met. #}
{% macro possible(one, other, number) %}ABS(LENGTH({{ one }}) - LENGTH({{ other }})) <= {{ number }}{% endmacro %}
