{# A point: latitude, then longitude, in degrees. It is stored to five decimals, which is about a metre. #}
{% set confirms, contradicts = 0, 0 %}
{% set telling = 1 %}
{% set expected = "a latitude and a longitude in degrees" %}
{% set placeholders = "^0 0$" %}
{% set seldom_shared = true %}

{% macro arrange(raw, folded, column, year) -%}
{% set pointed = db.substitute(raw, "([0-9]),([0-9])", "\\1.\\2") if column.decimal == "," else raw %}
{% set pair = "^[[( ]*([-+]?[0-9]{1,2}([.][0-9]+)?)[,; ]+([-+]?[0-9]{1,3}([.][0-9]+)?)[]) ]*$" %}
CASE WHEN {{ db.matches(pointed, pair) }} THEN {{ db.substitute(pointed, pair, "\\1 \\3") }} END
{%- endmacro %}

{% macro degrees(value, place) %}{{ db.number(db.piece(value, " ", place)) }}{% endmacro %}

{# Digits are cut as text, since engines round and print fractions differently. #}
{% macro clean(raw, folded, column, year) -%}
CASE WHEN ABS({{ degrees(folded, 1) }}) <= 90 AND ABS({{ degrees(folded, 2) }}) <= 180
    THEN {{ db.rewrite(folded, [("[+]|([.][0-9]{5})[0-9]+", "\\1"), ("([.][0-9]*[1-9])0+( |$)|[.]0+( |$)", "\\1\\2\\3")]) }} END
{%- endmacro %}

{% macro comparisons(attribute) %}metres:50 metres:250 metres:1000 metres:5000 metres:25000{% endmacro %}

{# Both angles, from the south pole and the date line, in one whole number that a double holds exactly. #}
{% macro as_number(value) -%}
FLOOR(({{ degrees(value, 1) }} + 90) * 100000 + 0.5) * 100000000 + FLOOR(({{ degrees(value, 2) }} + 180) * 100000 + 0.5)
{%- endmacro %}
