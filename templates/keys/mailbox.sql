{# What stands before the @, without punctuation: people keep it when they change provider. #}
{% set types = ["email"] %}
{% set offered = {"email": [none]} %}
{% macro key(value, number) %}{{ db.substitute(value, "@.*|[-._]", "") }}{% endmacro %}
