{# Soft TF-IDF (Cohen, Ravikumar and Fienberg): the cosine, in which a word also meets the closest
   word of the other value, discounted by their Jaro-Winkler similarity. Close words reach 0.9 and
   start alike: by two letters, or by four in a vocabulary of over 30,000 words. The words that seek
   a partner are those of the value that sorts first. #}
{% import "measures/cosine.sql" as cosine %}
{% set reads, of, example = "items", "token", 0.65 %}
{% set value, test = cosine.value, cosine.test %}
{% set tables, between = {"tfidf": "measures/_tfidf.sql", "near": "measures/_near_words.sql"}, ("tfidf", "near") %}
