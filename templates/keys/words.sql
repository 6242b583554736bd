{# Each run of so many words. A shorter value is its own only one. `sparse` says that most items are one value's. #}
{% set example, sparse = 2, true %}
{% set offered, parameterised = {"text": [2, 3, 4]}, [2, 3, 4] %}
{% macro items(values, number) %}{{ db.words(values, number) }}{% endmacro %}
