{# What tells namesakes of one family apart: Jr, Sr, III, Filho, Neto, or the A and B of unnamed twins.
   It is found in a column of its own or within a name. #}
{% set confirms, contradicts = 0, 1 %}
{% set telling, like = 0, "category" %}
{% set expected = "suffixes" %}
{# Optional: most texts hold none, and are missing rather than invalid; and two values that differ forbid a link. #}
{% set sparse, forbids = true, true %}

{# At the start of a longer text, Sr is a title and Junior a first name. #}
{% macro arrange(raw, folded, column, year) -%}
CASE WHEN INSTR({{ folded }}, ' ') = 0 THEN ' ' ELSE '' END || {{ folded }} || ' '
{%- endmacro %}

{% macro clean(raw, folded, column, year) -%}
CASE WHEN {{ db.matches(folded, " (SR|SNR|SENIOR) ") }} THEN 'SR'
    WHEN {{ db.matches(folded, " (JR|JNR|JUNIOR|II|2ND|FILHO|HIJO) ") }} THEN 'JR'
    WHEN {{ db.matches(folded, " (III|3RD|NETO) ") }} THEN 'III'
    WHEN {{ db.matches(folded, " (IV|4TH|BISNETO) ") }} THEN 'IV'
    ELSE TRANSLATE({{ db.extract(folded, "(BABY|GIRL|BOY|TWIN|INFANT) ([A-D1-4]) ", 2) }}, '1234', 'ABCD') END
{%- endmacro %}

{% macro comparisons(attribute) %}{% endmacro %}
