{# The name of a company or institution, without its legal form. #}
{% set confirms, contradicts = 1, 0 %}
{% set telling, like = 2, "text" %}
{% set expected = "names" %}
{% set placeholders = "^(SELF( EMPLOYED)?|UNEMPLOYED|RETIRED|X{3,})$" %}
{% set stop_words = ["THE", "AND"] %}
{% set abbreviations = {"INTERNATIONAL": "INTL", "BROTHERS": "BROS", "MANUFACTURING": "MFG", "ASSOCIATION": "ASSN",
    "DEPARTMENT": "DEPT", "UNIVERSITY": "UNIV", "CENTRE": "CTR", "CENTER": "CTR", "SAINT": "ST"} %}

{% set legal_forms = "( (INC|INCORPORATED|CORP|CORPORATION|CO|COMPANY|LTD|LIMITED|L ?L ?[CP]|L ?P|P ?L ?C|PTY|PTE|PVT"
    "|G?MBH|AG|KG|OHG|UG|E V|S ?A|S ?A ?S|S ?A ?R ?L|EURL|CIE|S ?L|S ?R ?L|S ?P ?A|LTDA|LDA|UNIPESSOAL|EIRELI|DE C ?V"
    "|B ?V|N ?V|AB|A ?S|APS|OYJ?|SP Z O ?O|S ?R ?O|KFT|OOO|K K|AKTIENGESELLSCHAFT"
    "|SOCIE(DADE?|TE) (ANONIMA|ANONYME|LIMITADA)|LIMITADA|SPOLKA (AKCYJNA|Z OGRANICZONA [A-Z]+)|LIABILITY))+$" %}
{# French and Russian put the form first. #}
{% set leading_forms = "^(SARL|EURL|SCI|OOO|OAO|ZAO|PAO) " %}

{% macro clean(raw, folded, column, year) %}{{ db.rewrite(folded, [(legal_forms, ""), (leading_forms, "")]) }}{% endmacro %}

{% macro comparisons(attribute) %}
mistyped starts soft_tfidf:0.85 soft_tfidf:0.65 soft_tfidf:0.45 soft_tfidf:0.25
{% endmacro %}
