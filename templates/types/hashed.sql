{# What `sqlmpi anonymise` makes of a value: its keyed hash, and then that of each of its keys, as words.
   The attribute's `stands_for` names the type that it had, which says what agreement on it is worth. #}
{% set confirms, contradicts, telling = 0, 0, 1 %}
{% set expected = "hashes" %}

{% macro clean(raw, folded, column, year) %}{{ folded }}{% endmacro %}

{% macro comparisons(attribute) %}{% endmacro %}

{# Optional: the value as a table of similar pairs has it. #}
{% macro listed_as(value) %}{{ db.piece(value, " ", 1) }}{% endmacro %}
