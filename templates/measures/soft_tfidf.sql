{# Soft TF-IDF (Cohen, Ravikumar and Fienberg): the cosine, in which a word also meets the closest
   word of the other value, discounted by their Jaro-Winkler similarity. Close words reach 0.9 and
   start alike: by two letters, or by four in a vocabulary of over 30,000 words. The words that seek
   a partner are those of the value that sorts first. #}
{% import "measures/cosine.sql" as cosine %}
{% set reads, of, example = "items", "token", 0.65 %}
{% set ones, value, test = cosine.ones, cosine.value, cosine.test %}
{% set tables = {"tfidf": "measures/_tfidf.sql", "near": "measures/_near_words.sql"} %}
{% macro others(items) -%}
(SELECT code, key_code, 1000 * weight AS weight, 1000 * norm AS norm FROM {{ items }}_tfidf UNION ALL SELECT * FROM {{ items }}_near)
{%- endmacro %}
