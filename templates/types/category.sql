{# One of a few values, such as sex or nationality. #}
{% set confirms, contradicts = 0, 0.25 %}
{% set telling = 0 %}
{% set expected = "categories" %}

{# Optional: folding's last step, which turns punctuation into spaces. Here signs stay, so that A+ is not A-, nor
   <18 >18, nor A* A. A hyphen is a sign before a number or at the end, and waits as ~ while the others go. #}
{% macro spaced(letters) -%}
{{ db.rewrite(letters, [("[ !\"$&-),./:;?@[-`{-~]+|^[*#]+", " "), ("(^ ?|[<>=] ?)-([0-9])|- ?$", "\\1~\\2"), ("[- ]+", " "),
    (" ?([+<>=%*#~]) ?|^ | $", "\\1"), ("~", "-")]) }}
{%- endmacro %}

{% macro clean(raw, folded, column, year) %}{{ folded }}{% endmacro %}

{% macro comparisons(attribute) %}{% endmacro %}

{# Optional: the group, from 1 to 15, within which records are as likely to have a partner.
   Without it, only whether the value is missing counts. #}
{% macro segment(value, count) %}LEAST(ROW_NUMBER() OVER (ORDER BY {{ count }} DESC, {{ value }}), 15){% endmacro %}
