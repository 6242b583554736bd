{# DuckDB's statements, for sqlmpi/db/writers/duckdb.py. #}

{% macro open_session() %}
-- No result depends on row order, and keeping it costs memory.
SET preserve_insertion_order = false
{% endmacro %}
{% macro universal_time() %}SET TimeZone = 'UTC'{% endmacro %}

{# DuckDB takes a pass for a few pairs, and would hold them all in memory to look values up. #}
{% macro plan_joins(joins) %}
{# partial_aggregate_pushdown would copy a view's long expressions into every aggregate that reads them. #}
{% set written = "build_side_probe_side,join_order,compressed_materialization,partial_aggregate_pushdown" %}
{# These take longer over a look-up's hundreds of operators than they can save on its few rows. #}
{% set costly = "common_subexpressions,common_subplan,cte_filter_pusher,cte_inlining,duplicate_groups,"
    ~ "projection_placement,projection_pullup,statistics_propagation" %}
SET disabled_optimizers = '{{ {"FREE": "", "SIDES": "build_side_probe_side", "WRITTEN": written,
    "LOOKUP": written ~ "," ~ costly}[joins] }}'
{% endmacro %}

{% macro compress_text(wanted) %}
SET disabled_compression_methods = '{{ "" if wanted else "fsst,dict_fsst,zstd" }}'
{% endmacro %}

{% macro create(kind, name, query, lasting) %}
CREATE OR REPLACE {{ "TEMP " if not lasting }}{{ kind }} {{ name }} AS
{{ query }}
{% endmacro %}

{% macro lasting_view(name, query) %}{{ create("VIEW", name, query, true) }}{% endmacro %}

{% macro drop(kind, name, lasting) %}DROP {{ kind }} IF EXISTS {{ "temp." if not lasting }}{{ name }}{% endmacro %}

{% macro insert(name, columns, query) %}
INSERT INTO {{ name }}{% if columns %} ({{ columns | listed }}){% endif +%}
{{ query }}
{% endmacro %}

{% macro delete(name, condition) %}DELETE FROM {{ name }} WHERE {{ condition }}{% endmacro %}

{% macro check(query) %}
SELECT error('sqlmpi: ' || min(message)) FROM (
    {{ query | indent }}
) HAVING min(message) IS NOT NULL
{% endmacro %}

{% macro lasting_table(name, columns) %}
CREATE TABLE IF NOT EXISTS {{ name }} ({% for column, kind in columns.items() %}{{ column }} {{ types[kind] }}{{ ", " if not loop.last }}{% endfor %})
{% endmacro %}

{% macro add_column(name, column, kind) %}ALTER TABLE {{ name }} ADD COLUMN IF NOT EXISTS {{ column }} {{ types[kind] }}{% endmacro %}

{% macro begin() %}BEGIN TRANSACTION{% endmacro %}
{% macro commit() %}COMMIT{% endmacro %}
