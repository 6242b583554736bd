{# On DuckDB: a file's cells as the text that normalising would see, or each column's most bytes. #}
{% import "dialects/duckdb/_files.sql" as read %}
SELECT
{% for name in layout.names %}
{% set cell = db.text(name | quoted) %}
    {{ "MAX(octet_length(encode(%s)))" % cell if widths else cell }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ read.relation(layout) }}
