{# Files as Spark relations, with the rows that dialects/duckdb/_files.sql gives DuckDB.
   Unusual types, and rows above the column names, have been through sqlmpi/files/plain_parquet.py. #}

{% macro read(layout, row_number=none) -%}
{% if layout.kind == "parquet" -%}
(SELECT {% if row_number %}_metadata.row_index + 1 AS {{ row_number | quoted }}, {% endif %}* FROM parquet.{{ layout.hadoop_location | quoted }})
{%- else -%}
{{ delimited(layout, row_number) }}
{%- endif %}
{%- endmacro %}

{# With multiLine one task reads the file, in order. #}
{% macro delimited(layout, row_number) -%}
{% set cells %}{% for _ in layout.names %}c{{ loop.index0 }}{{ ", " if not loop.last }}{% endfor %}{% endset %}
(
    SELECT
{% if row_number %}
        row_number() OVER (ORDER BY place) AS {{ row_number | quoted }},
{% endif %}
{% for name in layout.names %}
        {%+ if loop.index0 in layout.whole %}{{ whole(loop.index0) }}{% else %}c{{ loop.index0 }}{% endif %} AS {{ name | quoted }}{{ "," if not loop.last }}
{% endfor %}
    FROM (
        SELECT monotonically_increasing_id() AS place,
{% for _ in layout.names %}
            nullif(trim({{ spaces | literal }} FROM c{{ loop.index0 }}), '') AS c{{ loop.index0 }}{{ "," if not loop.last }}
{% endfor %}
        FROM csv.{{ layout.hadoop_location | quoted }} WITH ('sep' = {% if layout.separator == "\t" %}'\t'{% else %}{{ layout.separator | literal }}{% endif %}, 'escape' = '"',
            'header' = '{{ "true" if layout.skip else "false" }}', 'multiLine' = 'true', 'mode' = 'FAILFAST') f({{ cells }})
    ) cells
    WHERE coalesce({{ cells }}) IS NOT NULL
)
{%- endmacro %}

{# What DuckDB's trim() removes: Unicode's space separators. #}
{% set spaces = " \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000" %}

{% macro whole(place) -%}
{% set number %}TRY_CAST(c{{ place }} AS DOUBLE){% endset %}
CASE WHEN regexp_like(c{{ place }}, '[.eE][-+0-9]*$') AND abs({{ number }}) < 9e15 AND {{ number }} % 1 = 0
            THEN string(bigint({{ number }})) ELSE c{{ place }} END
{%- endmacro %}
