-- All figures of one run, or else those that are compared between runs.
SELECT run, subject, stage, item, measure, amount FROM {{ kept("sqlmpi_metrics") }}
{% if run %}
WHERE run = {{ run }}
{% else %}
WHERE stage IN ('load', 'attributes', 'sides', 'outcome', 'publish', 'change')
{% endif %}
