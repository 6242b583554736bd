{# At most so many edits.

   A measure file says what it `reads`: "text" (ASCII), "value" (any script), "number", "pairs" (see overlap.sql),
   or "items" of the key that `of` names. `value` gets two of those, which differ and are not null, and the measure's
   lowest threshold. `test` compares the result with a threshold.

   For items, `value` gets two codes and the table of items. It is either a subquery on those, or, much quicker,
   an aggregate over the items that the two values share, as a and b (see cosine.sql). #}
{% set reads, example = "text", 1 %}
{% macro value(one, other, items, number) %}{{ db.edit_distance(one, other) }}{% endmacro %}
{% macro test(value, number) %}{{ value }} <= {{ number }}{% endmacro %}
{# Optional: a cheap condition without which no threshold up to the highest can be met. #}
{% macro possible(one, other, number) %}{{ db.within_edits(one, other, number) }}{% endmacro %}
