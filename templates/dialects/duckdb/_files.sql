{# Files as DuckDB relations. A layout comes from sqlmpi.files.layout.sniff. #}

{# The records, to follow FROM. CSV columns are text without surrounding spaces, and null where
   empty. row_number names an extra column that counts the records from 1. #}
{% macro relation(layout, row_number=none) -%}
(
    SELECT
{% if row_number %}
        row_number() OVER () AS {{ row_number | quoted }},
{% endif %}
{% if layout.kind == "parquet" %}
        *
{% for name in layout.binary + layout.lists + layout.zones | list %}
        {{ "REPLACE (" if loop.first else "    " }}{{ plain(layout, name) }} AS {{ name | quoted }}{{ ")" if loop.last else "," }}
{% endfor %}
    FROM read_parquet({{ layout.location | literal }}, hive_partitioning = false)
{% else %}
{% for name in layout.names %}
{% set cell = cell_at(loop.index) %}
        {{ whole(cell) if loop.index0 in layout.whole else cell }} AS {{ name | quoted }}{{ "," if not loop.last }}
{% endfor %}
    FROM {{ cells(layout) }}
{% if layout.empty_rows %}
    WHERE NOT ({{ is_empty(layout.names | length) }})
{% endif %}
{% endif %}
)
{%- endmacro %}

{# Bytes as the text that they spell, a list as its items between semicolons, and an instant as the time in its zone. #}
{% macro plain(layout, name) -%}
{% set cell = name | quoted %}
{% if name in layout.binary %}coalesce(TRY(decode({{ cell }})), CAST({{ cell }} AS VARCHAR))
{%- elif name in layout.lists %}nullif(array_to_string({{ cell }}, ';'), '')
{%- else %}strftime(timezone({{ layout.zones[name] | literal }}, {{ cell }}), '%Y-%m-%d %H:%M:%S{{ "+00" if layout.zones[name] == "UTC" }}'){% endif %}
{%- endmacro %}

{# Nothing is detected and nothing is forgiven here: a row that does not fit is an error. #}
{% macro cells(layout) -%}
read_csv(
        {{ layout.location | literal }},
        delim = {{ layout.separator | literal }}, quote = '"', escape = '"', skip = {{ layout.skip }},
        header = false, auto_detect = false, strict_mode = true, hive_partitioning = false,
        compression = '{{ "gzip" if layout.path.suffix | lower == ".gz" else "none" }}',
        columns = { {% for _ in layout.names %}'c{{ loop.index }}': 'VARCHAR'{{ ", " if not loop.last }}{% endfor %} }
    )
{%- endmacro %}

{# trim() is slow, and few cells need it. An empty cell is null already. #}
{% macro trimmed(cell) -%}
CASE WHEN prefix({{ cell }}, ' ') OR suffix({{ cell }}, ' ') THEN nullif(trim({{ cell }}), '') ELSE {{ cell }} END
{%- endmacro %}

{% macro cell_at(place) %}{% set cell %}c{{ place }}{% endset %}{{ trimmed(cell) }}{% endmacro %}

{% macro is_empty(width) -%}
{% for _ in range(width) %}{{ " AND " if not loop.first }}{{ cell_at(loop.index) }} IS NULL{% endfor %}
{%- endmacro %}

{# 12.0 and 1.2e1 as 12; any other value as it is. #}
{% macro whole(cell) -%}
CASE WHEN contains(lower({{ cell }}), 'e') OR contains({{ cell }}, '.') THEN coalesce(
            CASE WHEN TRY_CAST({{ cell }} AS DOUBLE) % 1 = 0 AND abs(TRY_CAST({{ cell }} AS DOUBLE)) < 9e15
            THEN CAST(TRY_CAST(TRY_CAST({{ cell }} AS DOUBLE) AS BIGINT) AS VARCHAR) END, {{ cell }}
        ) ELSE {{ cell }} END
{%- endmacro %}
