{# A point: latitude, then longitude, in degrees. It is stored to five decimals, which is about a metre. #}
{% set confirms, contradicts = 0, 0 %}
{% set telling = 1 %}
{% set expected = "a latitude and a longitude in degrees" %}
{% set placeholders = "^0 0$" %}
{% set seldom_shared = true %}

{% set pair = "^[[( ]*([-+]?[0-9]{1,2}([.][0-9]+)?)[,;/ ]+([-+]?[0-9]{1,3}([.][0-9]+)?)[]) ]*$" %}
{# Well-known text has the longitude first. #}
{% set well_known = "^P[Oo][Ii][Nn][Tt] ?[(](-?[0-9]{1,3}([.][0-9]+)?) (-?[0-9]{1,2}([.][0-9]+)?)[)]$" %}
{# With its letters before or after, 38 42'30"N 9 8'W becomes +38:42:30 -9:8. #}
{% set by_compass = [("[^0-9.NESW]+", " "), ("^ ?([NS])([0-9. ]+)([EW])([0-9. ]+)$", "\\2\\1\\4\\3"),
    ("^ ?([0-9. ]*[0-9]) ?([NS]) ?([0-9. ]*[0-9]) ?([EW]) ?$", "\\2\\1/\\4\\3")] %}
{% set sexagesimal = "^[-+]([0-9]{1,2}:){0,2}[0-9]{1,2}([.][0-9]+)? [-+]([0-9]{1,3}:){0,2}[0-9]{1,3}([.][0-9]+)?$" %}

{# The folded text only shows placeholders, so a point is spared the work. #}
{% macro spaced(letters) %}CASE WHEN {{ db.matches(letters, "[1-9]") }} THEN {{ letters }} ELSE {{ db.spaced(letters) }} END{% endmacro %}

{% macro arrange(raw, folded, column, year) -%}
{% set pointed = db.substitute(raw, "([0-9]),([0-9])", "\\1.\\2") if column.decimal == "," else raw %}
CASE WHEN {{ db.matches(pointed, pair) }} THEN {{ db.substitute(pointed, pair, "\\1 \\3") }}
    WHEN {{ db.matches(raw, well_known) }} THEN {{ db.substitute(raw, well_known, "\\3 \\1") }}
    ELSE {{ db.extract("TRANSLATE(" ~ db.rewrite("UPPER(" ~ pointed ~ ")", by_compass) ~ ", ' /NESW', ': ++--')", sexagesimal, 0) }} END
{%- endmacro %}

{% macro degrees(value, place) %}{{ db.number(db.piece(value, " ", place)) }}{% endmacro %}

{% set unpadded = [("[+]|([.][0-9]{5})[0-9]+", "\\1"), ("([.][0-9]*[1-9])0+( |$)|[.]0+( |$)", "\\1\\2\\3"), ("(^|[- ])0+([0-9])", "\\1\\2")] %}
{% set on_earth = "^-?([1-8]?[0-9]([.][0-9]+)?|90) -?((1[0-7]|[1-9])?[0-9]([.][0-9]+)?|180)$" %}

{# An angle with minutes, and perhaps seconds, as decimal text. #}
{% macro decimal(angle) -%}
{% set units %}CAST(FLOOR(0.51 + 100000 * (ABS({{ db.number(db.piece(angle, ":", 1)) }})
{%- for place in (2, 3) %} + COALESCE({{ db.number(db.piece(angle, ":", place)) }}, 0) / {{ 60 ** (place - 1) }}{% endfor %})) AS {{ db.types.int }}){% endset %}
SUBSTR({{ angle }}, 1, 1) || {{ db.substitute(db.cast("100000000 + " ~ units, "label"), "^10{0,2}([0-9]+)([0-9]{5})$", "\\1.\\2") }}
{%- endmacro %}

{# Digits are cut as text, since engines round and print fractions differently. #}
{% macro clean(raw, folded, column, year) -%}
{% set point %}CASE WHEN INSTR({{ folded }}, ':') = 0 THEN {{ folded }}
    ELSE {{ decimal(db.piece(folded, " ", 1)) }} || ' ' || {{ decimal(db.piece(folded, " ", 2)) }} END{% endset %}
{{ db.extract(db.rewrite(point, unpadded), on_earth, 0) }}
{%- endmacro %}

{% macro comparisons(attribute) %}metres:50 metres:250 metres:1000 metres:5000 metres:25000{% endmacro %}

{# Both angles, from the south pole and the date line, in one whole number that a double holds exactly. #}
{% macro as_number(value) -%}
FLOOR(({{ degrees(value, 1) }} + 90) * 100000 + 0.5) * 100000000 + FLOOR(({{ degrees(value, 2) }} + 180) * 100000 + 0.5)
{%- endmacro %}
