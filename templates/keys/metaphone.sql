{# Philips's Metaphone of the value's letters. A sound that is settled waits in lower case, and a silent letter as -. #}
{% from "keys/_phonetic.sql" import undoubled %}
{% set types = ["name", "text"] %}
{% set opening = [("[^A-Z]", ""), ("^[KGP](N)|^W(R)|^A(E)", "\\1\\2\\3"), ("^(AA|EE|II|OO|UU|WW|XX)", "-\\1"), ("^WH", "w")] %}
{% set sounds = [("([AEIOU])H([^AEIOU]|$)", "\\1-\\2"), ("MB$", "M"), ("^X(H|I[OA])", "x\\1"), ("^X", "s"),
    ("T?CH|CIA|SH|SI[OA]|TI[OA]", "x"), ("C[IEY]", "s"), ("CK", "k"), ("DG[IEY]|G[IE]", "j"), ("GY", "jY"),
    ("GH([^AEIOU]|$)|GN$", "-\\1"), ("PH", "f"), ("TH", "0"), ("W[AEIOU]", "w"), ("Y[AEIOU]", "y"),
    ("(^[AEIOU])|[-AEIOUWY]", "\\1"), ("X", "KS")] %}
{% macro key(value, number) -%}
UPPER(TRANSLATE({{ db.rewrite(value, opening + undoubled + sounds) }}, 'CDGQVZ', 'KTKKFS'))
{%- endmacro %}
