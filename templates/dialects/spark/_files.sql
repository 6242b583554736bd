{# Files as Spark relations, with the rows that dialects/duckdb/_files.sql gives DuckDB.
   Parquet of unusual types has been through sqlmpi/files/plain_parquet.py. #}

{% macro read(layout, row_number=none) -%}
{% if layout.kind == "parquet" -%}
(SELECT {% if row_number %}_metadata.row_index + 1 AS {{ row_number | quoted }}, {% endif %}* FROM parquet.{{ layout.hadoop_location | quoted }})
{%- else -%}
{{ delimited(layout, row_number) }}
{%- endif %}
{%- endmacro %}

{# With multiLine one task reads the file, in order. Spark passes over blank lines without counting
   them, so it cannot be told how many rows of a title to skip. #}
{% macro delimited(layout, row_number) -%}
{% if layout.skip > 1 %}
{{ refuse("%s has rows above its column names, which Spark cannot skip. Remove them, or save it as Parquet." % layout.origin) }}
{% endif %}
{% set places = range(layout.names | length) %}
(
    SELECT
{% if row_number %}
        row_number() OVER (ORDER BY place) AS {{ row_number | quoted }},
{% endif %}
{% for name in layout.names %}
{% set cell %}c{{ loop.index0 }}{% endset %}
        {{ whole(cell) if loop.index0 in layout.whole else cell }} AS {{ name | quoted }}{{ "," if not loop.last }}
{% endfor %}
    FROM (
        SELECT monotonically_increasing_id() AS place
{% for place in places %}
            , nullif(trim({{ spaces | literal }} FROM c{{ place }}), '') AS c{{ place }}
{% endfor %}
        FROM csv.{{ layout.hadoop_location | quoted }} WITH ('sep' = {{ "'\\t'" if layout.separator == "\t" else layout.separator | literal }}, 'escape' = '"',
            'header' = '{{ "true" if layout.skip else "false" }}', 'multiLine' = 'true', 'mode' = 'FAILFAST') f({{ places | listed("c") }})
    ) cells
    WHERE coalesce({{ places | listed("c") }}) IS NOT NULL
)
{%- endmacro %}

{# What DuckDB's trim() removes: Unicode's space separators. #}
{% set spaces = " \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000" %}

{% macro whole(cell) -%}
{% set number %}TRY_CAST({{ cell }} AS DOUBLE){% endset %}
CASE WHEN regexp_like({{ cell }}, '[.eE][-+0-9]*$') AND abs({{ number }}) < 9e15 AND {{ number }} % 1 = 0
            THEN string(bigint({{ number }})) ELSE {{ cell }} END
{%- endmacro %}
