{# A folded full name without titles and suffixes, and with the family name last. #}
{% set titles = "^((MR|MRS|MS|MISS|MX|DR|DRA|PROF|SIR|DAME|REV|SR|SRA|SRTA|HERR|FRAU|MME|MLLE|DOTT) )+" %}
{% set suffixes = "( (JR|JNR|SR|SNR|II|III|IV|2ND|3RD|ESQ|MD|PHD))+$" %}
{# These are surnames too, so they go only where a surname is left. #}
{% set kinship = "( [^ ]+) (JUNIOR|SENIOR|FILHO|NETO|SOBRINHO)$" %}
{# Chinese, Japanese and Korean put the family name first. It is one character, but for a few of two. #}
{% set spaced_or_long = "^([々-鿿가-힣]+) ([々-鿿가-힣]+)$|^([々-鿿가-힣]{2})([々-鿿가-힣]{2,3})$" %}
{% set unspaced = "^(欧阳|歐陽|司马|司馬|上官|诸葛|諸葛|司徒|东方|夏侯|皇甫|令狐|慕容|남궁|황보|제갈|선우|독고|사공|[㐀-鿿가-힣])([㐀-鿿가-힣]{1,2})$" %}

{% macro in_order(name) -%}
{{ db.rewrite(name, [(titles, ""), (suffixes, ""), (kinship, "\\1"), (spaced_or_long, "\\2\\4 \\1\\3"), (unspaced, "\\2 \\1")]) }}
{%- endmacro %}

{% macro part(name, which) -%}
{{ db.piece(name, " ", 1 if which in ("first", "given") else -1) }}
{%- endmacro %}
