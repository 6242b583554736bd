{# Oracle's statements, for sqlmpi/db/writers/oracle.py. A block of one line is printed as EXEC. #}
{% set schema %}{% if storage.schema_name %}'{{ storage.schema_name | upper }}'{% else %}SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'){% endif %}{% endset %}
{% set placed %}{% if storage.tablespace %} TABLESPACE {{ storage.tablespace }}{% endif %}{% endset %}
{% set bulk %}{{ placed }}{{ " PCTFREE 0 NOLOGGING" if storage.nologging }}{% if storage.parallel > 1 %} PARALLEL {{ storage.parallel }}{% endif %}{% endset %}

{% macro open_session() %}
-- Compare and convert alike in every language.
ALTER SESSION SET NLS_SORT = BINARY NLS_COMP = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = GREGORIAN
    NLS_LENGTH_SEMANTICS = BYTE NLS_DATE_FORMAT = 'YYYY-MM-DD' NLS_TIMESTAMP_FORMAT = 'YYYY-MM-DD HH24:MI:SS'
    NLS_TIMESTAMP_TZ_FORMAT = 'YYYY-MM-DD HH24:MI:SS' TIME_ZONE = '+00:00'
{% endmacro %}
{% macro serial_changes() %}ALTER SESSION DISABLE PARALLEL DML{% endmacro %}
{% macro use_schema() %}ALTER SESSION SET CURRENT_SCHEMA = {{ storage.schema_name }}{% endmacro %}

{% macro create(kind, name, query, lasting=true) %}
{% if kind == "TABLE" %}
CREATE TABLE {{ name }}{{ bulk }} AS
{% else %}
CREATE OR REPLACE VIEW {{ name }} AS
{% endif %}
{{ query }}
{% endmacro %}

{% macro new_view(name, query) %}
CREATE VIEW {{ name }} AS
{{ query }}
{% endmacro %}

{% macro lasting_view(name, query) %}{{ create("VIEW", name, query) }}{% endmacro %}

{% macro drop(kind, name, lasting=true) %}DROP {{ kind }} {{ name }}{{ " PURGE" if kind == "TABLE" }}{% endmacro %}

{% macro insert(name, columns, query, direct=false) %}
INSERT {{ "/*+ APPEND */ " if direct }}INTO {{ name }}{% if columns %} ({{ columns | listed }}){% endif +%}
{{ query }}
{% endmacro %}

{% macro delete(name, condition) %}DELETE FROM {{ name }} WHERE {{ condition }}{% endmacro %}

{% macro commit() %}COMMIT{% endmacro %}

{% macro add_columns(name, columns) %}
BEGIN FOR lacking IN (SELECT column_value FROM TABLE(sys.odcivarchar2list({% for column, kind in columns.items() %}'{{ column }} {{ types[kind] }}'{{ ", " if not loop.last }}{% endfor %}))
    WHERE UPPER(REGEXP_SUBSTR(column_value, '[^ ]+')) NOT IN (SELECT column_name FROM all_tab_columns WHERE owner = {{ schema }} AND table_name = '{{ name | upper }}'))
LOOP EXECUTE IMMEDIATE 'ALTER TABLE {{ name }} ADD (' || lacking.column_value || ')'; END LOOP; END;
{% endmacro %}

{% macro index(name, columns) %}CREATE INDEX {{ name }}_ix ON {{ name }} ({{ columns | listed }}){{ bulk }}{% endmacro %}

{# The dictionary is asked first, since CREATE INDEX would need the table to itself. ORA-01408 says that a DBA has made one. #}
{% macro lasting_indexes(indexes) %}
-- Index what one person is looked up by. An index is made once, after the first rows.
BEGIN FOR lacking IN (SELECT column_value FROM TABLE(sys.odcivarchar2list({% for name, columns in indexes %}'{{ name }}_{{ columns | join("_") }}_ix ON {{ name }} ({{ columns | listed }})'{{ ", " if not loop.last }}{% endfor %}))
    WHERE UPPER(REGEXP_SUBSTR(column_value, '[^ ]+')) NOT IN (SELECT index_name FROM all_indexes WHERE owner = {{ schema }}))
LOOP BEGIN EXECUTE IMMEDIATE 'CREATE INDEX ' || lacking.column_value{% if placed %} || '{{ placed }}'{% endif %};
EXCEPTION WHEN OTHERS THEN IF SQLCODE NOT IN (-955, -1408) THEN RAISE; END IF; END; END LOOP; END;
{% endmacro %}

{% macro gather(name) %}BEGIN DBMS_STATS.GATHER_TABLE_STATS({{ storage.schema_name | literal }}, '{{ name }}'); END;{% endmacro %}

{# A table whose query has binds is made empty, with a blank in place of each, and then filled. #}
{% macro blank(value) %}CAST(NULL AS {{ types.text if value is string else "NUMBER" }}){% endmacro %}
{% macro no_rows(query) %}
SELECT * FROM (
    {{ query | indent }}
) WHERE 1 = 0
{% endmacro %}

{# Published and durable tables are always logged: they must survive a restore. ORA-00955 says that the name is in use. #}
{% macro lasting_table(name, columns) -%}
BEGIN EXECUTE IMMEDIATE 'CREATE TABLE {{ name }} ({{ _columns(columns) }}){{ placed }}';
EXCEPTION WHEN OTHERS THEN IF SQLCODE <> -955 THEN RAISE; END IF; END;
{%- endmacro %}

{% macro lasting_tables(tables) %}
-- Make the published and durable tables, unless they are there.
BEGIN FOR wanted IN (SELECT column_value FROM TABLE(sys.odcivarchar2list(
{% for name, (sentence, columns) in tables.items() %}
{% for line in (sentence | wordwrap(110, break_on_hyphens=false)).splitlines() %}
    -- {{ line }}
{% endfor %}
    '{{ (name ~ " (" ~ _columns(columns)) | wordwrap(108, false, break_on_hyphens=false) | indent(8) }})'{{ ")))" if loop.last else "," }}
{% endfor %}
LOOP BEGIN EXECUTE IMMEDIATE 'CREATE TABLE ' || wanted.column_value{% if placed %} || '{{ placed }}'{% endif %};
EXCEPTION WHEN OTHERS THEN IF SQLCODE <> -955 THEN RAISE; END IF; END; END LOOP; END;
{% endmacro %}

{% macro _columns(columns) %}{% for column, kind in columns.items() %}{{ column }} {{ types[kind] }}{{ ", " if not loop.last }}{% endfor %}{% endmacro %}

{% macro check(query, first="") -%}
BEGIN {{ first }}FOR failed IN (SELECT MIN(message) AS message FROM (
{{ query }}
) HAVING COUNT(message) > 0) LOOP RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || failed.message); END LOOP; END;
{%- endmacro %}
