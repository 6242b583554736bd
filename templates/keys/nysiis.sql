{# The NYSIIS code of the value's letters, at its full length. Letters that no later rule may change wait in lower
   case, the first among them. Digits stand for SCH (1), PH (2), EV (3) and an H that sounds as a vowel (4). #}
{% from "keys/_phonetic.sql" import undoubled %}
{% set types = ["name", "text"] %}
{% set ends = [("[^A-Z]", ""), ("^MAC", "MCC"), ("^KN", "N"), ("^K", "C"), ("^P[HF]", "FF"), ("^SCH", "SSS"),
    ("[IE]E$", "Y"), ("(DT|R[TD]|N[TD])$", "D")] %}
{% set middle = [("SCH", "1"), ("PH", "2"), ("EV", "3"), ("QH", "Qq"), ("ZH", "Zz"), ("MH", "Mm"), ("KH", "Kk"), ("WH", "Ww"),
    ("3H", "3v"), ("([^AEIOUaeiou])H", "\\1"), ("H([^AEIOU3]|$)", "4\\1"), ("([Aaeiou])W", "\\1"),
    ("EW", "Ee"), ("IW", "Ii"), ("OW", "Oo"), ("UW", "Uu"), ("KN", "N")] %}
{% set runs = [("1", "sS"), ("3", "aF"), ("(S)s|(F)a", "\\1\\2"), ("C+", "C")] + undoubled %}
{% set tail = [("(.)S$", "\\1"), ("[Aa]Y$", "Y"), ("(.)A$", "\\1")] %}
{% macro key(value, number) -%}
{% set word = db.rewrite(value, ends) %}
{% set marked %}LOWER(SUBSTR({{ word }}, 1, 1)) || SUBSTR({{ word }}, 2){% endset %}
{% set sounds %}UPPER(TRANSLATE({{ db.rewrite(marked, middle) }}, 'EIOUQZMK24', 'AAAAGSNCFA')){% endset %}
UPPER({{ db.rewrite(sounds, runs + tail) }})
{%- endmacro %}
