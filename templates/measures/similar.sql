{# The TF-IDF cosine of two values' runs of 3 characters. It survives typing errors and other spacing. #}
{% import "measures/cosine.sql" as cosine %}
{% set reads, of, example = "items", "letters:3", 0.6 %}
{% set tables, ones, others, value, test = cosine.tables, cosine.ones, cosine.others, cosine.value, cosine.test %}
