{# Soft TF-IDF (Cohen, Ravikumar and Fienberg): the cosine, in which a word also meets the closest
   word of the other value, discounted by their Jaro-Winkler similarity. Close words reach 0.9 and
   start alike: by two letters, or by four in a vocabulary of over 30,000 words. The words that seek
   a partner are those of the value that sorts first. #}
{% import "measures/cosine.sql" as cosine %}
{% from "measures/_similarity.sql" import at_least %}
{% set reads, of, example = "items", "token", 0.65 %}
{% set test = at_least %}
{% set tables = {"tfidf": "measures/_tfidf.sql", "near": "measures/_near_words.sql"} %}

{% macro value(one, other, items, number) -%}
{% set first %}LEAST({{ one }}, {{ other }}){% endset %}
{% set second %}GREATEST({{ one }}, {{ other }}){% endset %}
{% set own %}{{ items }}_tfidf{% endset %}
{% set near %}{{ items }}_near{% endset %}
{{ cosine.product(first, second, own, near) }}
{%- endmacro %}
