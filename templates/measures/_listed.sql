{# A level that looks two values up in the user's table of similar pairs. #}
{% import "measures/overlap.sql" as overlap %}
{% set reads, pairs, value, test = "pairs", "measures/_listed_pairs.sql", overlap.value, overlap.test %}
