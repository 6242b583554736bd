{# The steps of typed.sql for one reading. A step that renders as nothing leaves the text as it is. #}
{% from "normalise/_full_name.sql" import in_order, part %}

{% macro list(reading) -%}
{% if reading.attribute.separator %}
{{ "REPLACE(" * reading.attribute.separator | length }}text{% for mark in reading.attribute.separator %}, {{ mark | literal }}, ';'){% endfor %}
{% endif %}
{%- endmacro %}

{% macro spacing(reading) %}{{ reading.type.spaced("letters") if reading.type.spaced is defined }}{% endmacro %}

{# Each word stands between braces while it is replaced, so that neighbours and results stay apart. #}
{% macro rewording(reading) -%}
{% set marked %}{{ ("REPLACE( " if reading.changes[9:] else "REPLACE(") * reading.changes | length }}'{' || REPLACE(plain, ' ', '}{') || '}'{% for old, new in reading.changes %}, {{ old | literal }}, {{ new | literal }}){% endfor %}{% endset %}
{% set reworded %}{% if reading.changes %}{{ db.rewrite(marked, [("[{} ]+", " "), ("^ | $", "")]) }}{% endif %}{% endset %}
{{ in_order(reworded or "plain") if reading.column.part in ("given", "family") else reworded }}
{%- endmacro %}

{% macro arrangement(reading) -%}
{% set words = part("words", reading.column.part) if reading.column.part else "" %}
{{ reading.type.arrange("item", words or "words", reading.column, reading.year) if reading.type.arrange is defined else words }}
{%- endmacro %}

{% macro cleaning(reading) -%}
{% set rule = reading.type.clean("item", "folded", reading.column, reading.year) | trim %}
{{ rule if rule != "folded" }}
{%- endmacro %}
