{# A personal name. Every type file has the settings and macros that are explained here. #}

{# When an identifier links two records: how much agreement confirms it, and how much outright
   disagreement contradicts it. #}
{% set confirms, contradicts = 1, 1 %}
{# Optional: levels that strangers reach so often that they count as disagreement there. #}
{% set faint = ["prefix:1"] %}
{# Its place among equals when an oversized block needs an attribute to be split on. #}
{% set telling = 2 %}
{% set expected = "names" %}
{# Optional: clean values, or folded texts that are invalid, that stand for no value. #}
{% set placeholders = "^(((BABY|INFANT|TWIN|BEBE) ?(GIRL|BOY|(FE)?MALE|FILLE|GARCON)|NEWBORN|UNKNOWN|(RN( .)?|HIJ.|FILH.) DE|REC(EM|IEN) NAS?CID."
    "|NOUVEAU NEE?|(NEU|PAS)GEBOR[A-Z]+|NEONAT.|NOWORODEK|MADCHEN|MEISJE)( .+)?|(BABY|INFANT|TWIN|BEBE|B[BG]) [A-D1-4]"
    "|UNNAMED|UNIDENTIFIED|ANON[IY]M[A-Z]*|NO ?NAME|[FL]NU|X{3,})$" %}
{# Optional: values that are real while they are rare, and placeholders once they are common. #}
{% set suspects = "^(DOE|BABY|BEBE|INFANT|GIRL|BOY|(FE)?MALE|TWIN|JUNGE|KNABE|JONGEN|FILLE|GARCON|MENIN[AO]|TESTE?|PA[CTZ]IENTE?|TRAUMA|UNK|N ?N|RN|X"
    "|MUSTERMANN|FULAN.)( [A-D1-4])?$" %}
{# Also optional: `seldom_shared = true` if any value that very many people hold is a placeholder; `like`, the type
   whose keys and measures suit this one; `abbreviations` and `stop_words`; and the macro `arrange`, as in date.sql. #}

{# The stored value, or null if there is none of this type. `raw` is trimmed text; `folded` is that
   text folded, with abbreviations expanded and stop words dropped. #}
{% macro clean(raw, folded, column, year) -%}
CASE WHEN {{ db.matches(folded, "[^0-9 ]") }} THEN {{ folded }} END
{%- endmacro %}

{# The default levels between `equal` and `differs`, best first. #}
{% macro comparisons(attribute) %}
levenshtein:1 levenshtein:2+anagram jaro_winkler:0.92 soundex jaro_winkler:0.85 starts prefix:1
{% endmacro %}
