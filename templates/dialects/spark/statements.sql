{# Spark's statements, for sqlmpi/db/writers/spark.py. Scratch tables are Parquet tables of the
   catalog: a cached view would carry the plans of all the statements before it. #}
{% from "dialects/spark/versions.sql" import rows, store %}
{% set settings = ["ansi.enabled = true", "session.timeZone = UTC", "variable.substitute = false", "scripting.enabled = true"] %}
{% set rest = tmp("rest") %}

{% macro setting(text) %}SET spark.sql.{{ text }}{% endmacro %}
{% macro use_schema() %}USE {{ storage.schema_name | quoted }}{% endmacro %}

{% macro create(kind, name, query, lasting=true) %}
{% if kind == "TABLE" %}
CREATE TABLE {{ name }} USING parquet AS
{% else %}
CREATE OR REPLACE VIEW {{ name }} WITH SCHEMA EVOLUTION AS
{% endif %}
{{ query }}
{% endmacro %}

{# A plain table, whether just made or an earlier release's, becomes version 0. It can be repeated. #}
{% macro lasting_table(name, columns) %}
BEGIN
    DECLARE EXIT HANDLER FOR EXPECT_TABLE_NOT_VIEW BEGIN END;
    CREATE TABLE IF NOT EXISTS {{ name }} ({% for column, kind in columns.items() %}{{ column }} {{ types[kind] }}{{ ", " if not loop.last }}{% endfor %}) USING parquet;
    ALTER TABLE {{ name }} SET TBLPROPERTIES ('sqlmpi' = 'moving');
    CREATE TABLE IF NOT EXISTS {{ store(name) }} USING parquet PARTITIONED BY (sqlmpi_version) AS SELECT *, 0L AS sqlmpi_version FROM {{ name }};
    REPAIR TABLE {{ store(name) }};
    DROP TABLE {{ name }} PURGE;
    CREATE VIEW {{ name }} AS {{ rows(name) }};
END
{% endmacro %}

{% macro add_columns(name, columns) %}
BEGIN
    FOR wanted AS SELECT explode(array({% for column, kind in columns.items() %}'{{ column }} {{ types[kind] }}'{{ ", " if not loop.last }}{% endfor %})) AS definition DO BEGIN
        DECLARE EXIT HANDLER FOR FIELD_ALREADY_EXISTS, COLUMN_ALREADY_EXISTS BEGIN END;
        EXECUTE IMMEDIATE 'ALTER TABLE {{ store(name) }} ADD COLUMN ' || wanted.definition;
    END; END FOR;
    ALTER VIEW {{ name }} AS {{ rows(name) }};
END
{% endmacro %}

{# CREATE OR REPLACE would drop the view, and its readers' grants with it. #}
{% macro lasting_view(name, query) %}
BEGIN
    CREATE VIEW IF NOT EXISTS {{ name }} AS SELECT 1 AS pending;
    ALTER VIEW {{ name }} AS
    {{ query | indent }};
END
{% endmacro %}

{% macro drop(kind, name, lasting=true) %}DROP {{ kind }} {{ name }}{{ " PURGE" if kind == "TABLE" }}{% endmacro %}

{% macro insert(name, columns, query) %}
INSERT INTO {{ name }}{% if columns %} ({{ columns | listed }}){% endif +%}
{{ query }}
{% endmacro %}

{# Rows are deleted by copying the others. #}
{% macro remainder(name, condition) %}SELECT * FROM {{ name }} WHERE ({{ condition }}) IS NOT TRUE{% endmacro %}
{% macro rename(old, new) %}ALTER TABLE {{ old }} RENAME TO {{ new }}{% endmacro %}

{% macro check(query) %}
SELECT raise_error('sqlmpi: ' || message) FROM (SELECT min(message) AS message FROM (
    {{ query | indent }}
) offending) WHERE message IS NOT NULL
{% endmacro %}
