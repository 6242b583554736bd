{# Each word. `items` selects code and item from a table of values; a row may repeat. #}
{% set offered, standard = {"name": [none], "text": [none]}, [none] %}
{% macro items(values, number) %}{{ db.words(values, 1) }}{% endmacro %}
