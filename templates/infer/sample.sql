{# Rows are drawn by their text, so the file's format and the order of its rows and columns change
   nothing. #}
{% import "dialects/duckdb/_files.sql" as read %}
{% import "infer/macros.sql" as profile %}
CREATE TABLE sample_{{ side }} AS
SELECT * FROM (
    SELECT {{ profile.by_position(layout) | indent(8) }}
    FROM {{ read.relation(layout) | indent }}
)
{% if layout.rows > size %}
WHERE hash({% for name in layout.names | sort %}c{{ layout.names.index(name) }}{{ ", " if not loop.last }}{% endfor %}) % {{ layout.rows }} < {{ size }}
{% endif %};

CREATE TABLE values_{{ side }} AS
SELECT CAST(substr(col, 2) AS INTEGER) AS position, val, count(*) AS n
FROM sample_{{ side }} UNPIVOT (val FOR col IN (COLUMNS(*)))
GROUP BY ALL;

SELECT count(*) FROM sample_{{ side }}
