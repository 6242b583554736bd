{# The edit distance, however large. The thesis's method weighs it. #}
{% set reads = "text" %}
{% macro value(one, other, items, number) %}{{ db.edit_distance(one, other) }}{% endmacro %}
