{# Knuth's Soundex of the value's letters. Forty characters are ample for three digits. #}
{% set types = ["name", "text"] %}
{% set offered = {"name": [none], "text": [none]} %}
{% macro key(value, number) -%}
{% set letters = db.substitute(db.extract(value, "[A-Z].{0,39}", 0), "[^A-Z]", "") %}
CASE WHEN {{ db.matches(value, "[A-Z]") }} THEN {{ db.soundex(letters) }} END
{%- endmacro %}
