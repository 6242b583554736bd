{# Knuth's Soundex of the value's letters. Forty characters are ample for three digits. Of an address it
   tells less than the keys `street` and `digits`, and costs more. #}
{% set types = ["name", "text"] %}
{% set offered = {"name": [none], "text": [none], "address": []} %}
{% macro key(value, number) -%}
{% set letters = db.substitute(db.extract(value, "[A-Z].{0,39}", 0), "[^A-Z]", "") %}
CASE WHEN {{ db.matches(value, "[A-Z]") }} THEN {{ db.soundex(letters) }} END
{%- endmacro %}
