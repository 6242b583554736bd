{# TF-IDF cosine: the words that two values share, each weighing 1 + its rarity and counted once. #}
{% from "measures/_similarity.sql" import at_least %}
{% set reads, of, example = "items", "token", 0.65 %}
{% set test = at_least %}

{# Optional: tables to make once from the table of items, whose name they extend, and their templates.
   `ones` and `others` then stand as a and b. #}
{% set tables = {"tfidf": "measures/_tfidf.sql"} %}
{% macro ones(items) %}{{ items }}_tfidf{% endmacro %}
{% set others = ones %}

{% macro value(one, other, items, number) %}SUM(a.weight * b.weight) / (MAX(a.norm) * MAX(b.norm)){% endmacro %}
