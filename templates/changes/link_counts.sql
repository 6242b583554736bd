-- The links of each result, and how many changed in each way.
SELECT (SELECT COUNT(*) FROM {{ before.table }}) AS links_before, (SELECT COUNT(*) FROM {{ after.table }}) AS links_after,
{% for outcome in ("added", "removed", "arrived", "departed") %}
    (SELECT COUNT(*) FROM {{ tmp("changed") }} WHERE outcome = '{{ outcome }}') AS {{ outcome }},
{% endfor %}
FROM {{ db.one_row }}
