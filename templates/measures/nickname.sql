{# One first name is a familiar form of the other, as Bob of Robert, or both are forms of a third. #}
{% import "measures/overlap.sql" as overlap %}
{% set reads, types, pairs = "pairs", ["name"], "measures/_nicknames.sql" %}
{% set value, test = overlap.value, overlap.test %}
