{# A fingerprint of each column, row by row: equal for columns that repeat one another. #}
SELECT
{% for position in range(width) %}
    sum(hash(concat(rowid, ' ', upper(c{{ position }})))),
{% endfor %}
FROM sample_{{ side }}
