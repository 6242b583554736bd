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

{% set twin = "(^| )(BABY ?|INFANT )?(BABY|GIRL|BOY|(FE)?MALE|INFANT|NEWBORN|B[BG]|RN|BEBE|TWIN|ZWILLING|TWEELING|GEME[AOL]+|JUME[AULE]+"
    "|MADCHEN|JUNGE|KNABE|MEISJE|JONGEN|FILLE|GARCON|(ME)?NIN[AO]|NEONAT.|NAS?CID.|NOWORODEK) ([A-D1-4]|I{1,3}) " %}

{# Sen and Jun are names too, unless a full stop shortens them. #}
{% macro clean(raw, folded, column, year) -%}
CASE WHEN {{ db.matches(folded, twin) }}
    THEN TRANSLATE(REPLACE(REPLACE({{ db.extract(folded, twin, 6) }}, 'III', '3'), 'II', '2'), 'I1234', 'AABCD')
    WHEN {{ db.matches(folded, " (SR|SNR|SENIOR|PERE|PADRE) ") }} OR {{ db.matches(raw, "(^|[ ,])[Ss][Ee][Nn][.]") }} THEN 'SR'
    WHEN {{ db.matches(folded, " (JR|JNR|JUNIOR|II|2ND|FILHO|HIJO|FILS) ") }} OR {{ db.matches(raw, "(^|[ ,])[Jj][Uu][Nn][.]") }} THEN 'JR'
    WHEN {{ db.matches(folded, " (III|3RD|NETO) ") }} THEN 'III'
    WHEN {{ db.matches(folded, " (IV|4TH|BISNETO) ") }} THEN 'IV' END
{%- endmacro %}

{% macro comparisons(attribute) %}{% endmacro %}
