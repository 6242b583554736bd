{# On DuckDB: each column's most bytes in UTF-8, its most characters, and whether any is not ASCII. #}
SELECT
{% for number in range(1, layout.names | length + 1) %}
    [max(strlen(cell_{{ number }})), max(length(cell_{{ number }})), max(strlen(cell_{{ number }}) - length(cell_{{ number }}))],
{% endfor %}
FROM ({% include "load/cells.sql" %})
