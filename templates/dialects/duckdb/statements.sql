{# DuckDB's statements, for sqlmpi/db/writers/duckdb.py. #}
{% set owned = kept("sqlmpi_tables") %}
{% set catalog = "SELECT lower(table_name) FROM information_schema.tables
    WHERE table_catalog = current_database() AND table_schema = current_schema()" %}

{% macro open_session() %}
-- No result depends on row order, and keeping it costs memory.
SET preserve_insertion_order = false
{% endmacro %}

{# DuckDB takes a pass for a few pairs, and would hold them all in memory to look values up. #}
{% macro plan_joins(joins) %}
SET disabled_optimizers = '{{ {"FREE": "", "SIDES": "build_side_probe_side",
    "WRITTEN": "build_side_probe_side,join_order,compressed_materialization"}[joins] }}'
{% endmacro %}

{% macro compress_text(wanted) %}
SET disabled_compression_methods = '{{ "" if wanted else "fsst,dict_fsst,zstd" }}'
{% endmacro %}

{% macro create(kind, name, query, lasting) %}
CREATE OR REPLACE {{ "TEMP " if not lasting }}{{ kind }} {{ name }} AS
{{ query }}
{% endmacro %}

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

{% macro keep_claims() %}
-- A table is ours if its name was entered here before it was made. No other is dropped or filled.
{{ lasting_table(owned, {"name": "label"}) }}
{% endmacro %}

{% macro check_claims(names) %}
-- No table of another owner is in the way.
{% set query %}
SELECT 'A table ' || name || ' exists that sqlmpi did not make. '
    || 'Set `prefix` under [storage] in the project file.' AS message
FROM {{ db.texts(names, "name") }}
WHERE name NOT IN (SELECT name FROM {{ owned }}) AND name IN ({{ catalog }})
{% endset %}
{{ check(query) }}
{% endmacro %}

{% macro claim(names) %}
-- Enter the names that this script makes.
INSERT INTO {{ owned }} SELECT name FROM {{ db.texts(names, "name") }} EXCEPT SELECT name FROM {{ owned }}
{% endmacro %}

{% macro release_claims() %}
-- Give up the names of the scratch tables.
DELETE FROM {{ owned }} WHERE starts_with(name, '{{ tmp("") }}') AND name NOT IN ({{ catalog }})
{% endmacro %}
