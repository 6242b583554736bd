{# Oracle's statements. Scratch tables are ordinary ones, so each is claimed before it is made. #}
{% from "dialects/_oracle_ownership.sql" import drop_ours, schema, take_scratch as take %}
{% set types = {"small": "NUMBER(5)", "int": "NUMBER(10)", "big": "NUMBER(19)", "key": "NUMBER",
    "real": "BINARY_DOUBLE", "label": "VARCHAR2(400 CHAR)", "text": "VARCHAR2(4000)", "time": "TIMESTAMP"} %}
{% set catalog = "(SELECT LOWER(object_name) AS name FROM all_objects
    WHERE owner = %s AND object_type IN ('TABLE', 'VIEW'))" % schema %}
{% set placed = " TABLESPACE " ~ storage.tablespace if storage.tablespace else "" %}
{% set bulk = placed ~ " NOLOGGING" * storage.nologging ~ (" PARALLEL %d" % storage.parallel if storage.parallel > 1 else "") %}
{# `stale` holds the scratch tables filled since their statistics were gathered. Once the scratch is
   `taken`, no table is left of it but those `made` since. #}
{% set state = namespace(together=false, stale={}, taken=false, made={}) %}
{% macro take_scratch() %}{{ take() }}{% set state.taken = not staged %}{% endmacro %}

{% macro open_session() %}
{% call emit("compare and convert alike in every language") %}
ALTER SESSION SET NLS_SORT = BINARY NLS_COMP = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = GREGORIAN
    NLS_DATE_FORMAT = 'YYYY-MM-DD' NLS_TIMESTAMP_FORMAT = 'YYYY-MM-DD HH24:MI:SS' NLS_TIMESTAMP_TZ_FORMAT = 'YYYY-MM-DD HH24:MI:SS'
{% endcall %}
{% if storage.schema_name %}
{% call emit() %}ALTER SESSION SET CURRENT_SCHEMA = {{ storage.schema_name }}{% endcall %}
{% endif %}
{% endmacro %}

{# Statistics are gathered just before a table is next read. After CREATE TABLE AS they mostly exist
   already, which GATHER AUTO notices. Gathering commits, so it waits while a transaction is open. #}
{% macro gather(select, then="") %}
{% set words = select.replace(")", " ").replace(",", " ").split() %}
{% set due = [] if state.together else state.stale | select("in", words) | list %}
{% if due or then %}
{% call emit() %}
BEGIN
{% for name in due %}
    DBMS_STATS.GATHER_TABLE_STATS({{ schema }}, '{{ name | upper }}', options => '{{ state.stale.pop(name) }}');
{% endfor %}
{{ then }}
END;
{% endcall %}
{% endif %}
{% endmacro %}

{% macro create(name, label="") %}
{% set select = caller() %}
{{ gather(select, "" if state.taken and name not in state.made else drop_ours("name = '%s'" % name)) }}
{% call emit(label, scratch=name, makes=name) %}
CREATE TABLE {{ name }} PCTFREE 0{{ bulk }} AS
{{ select }}
{% endcall %}
{% set _ = state.stale.update({name: "GATHER AUTO"}), state.made.update({name: true}) %}
{% endmacro %}

{% macro commit() %}
{% if not state.together %}{% call emit() %}COMMIT{% endcall %}{% endif %}
{% endmacro %}

{% macro insert(name, label="", columns=()) %}
{% set select = caller() %}
{% set working = name.startswith(tmp("")) and name not in (tmp("steps"), tmp("metrics")) %}
{{ gather(select) }}
{% call emit(label) %}
INSERT {{ "/*+ APPEND */ " if working and storage.nologging and not state.together }}INTO {{ name }}{{ " (%s)" % columns | join(", ") if columns }}
{{ select }}
{% endcall %}
{{ commit() }}
{% set _ = state.stale.update({name: "GATHER"} if working else {}) %}
{% endmacro %}

{% macro drop(name) %}
{% set _ = state.stale.pop(name, none) %}
{% call emit(dropped=name) %}
BEGIN
{{ drop_ours("name = '%s'" % name) }}
END;
{% endcall %}
{% endmacro %}

{% macro index(name, columns) %}
{% call emit() %}CREATE INDEX {{ name }}_{{ columns[0] }}_ix ON {{ name }} ({{ columns | join(", ") }}){{ bulk }}{% endcall %}
{% endmacro %}

{% macro query(result, label="") %}
{% set select = caller() %}
{{ gather(select) }}
{% call emit(label, result=result) %}{{ select }}{% endcall %}
{% endmacro %}

{% macro check(label="") %}
{% set select = caller() %}
{{ gather(select) }}
{% call emit(label) %}
BEGIN
    FOR failed IN (SELECT MIN(message) AS message FROM (
        {{ select | trim | indent(8) }}
    ) HAVING MIN(message) IS NOT NULL)
    LOOP RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || failed.message); END LOOP;
END;
{% endcall %}
{% endmacro %}

{# Published and durable tables are always logged: they must survive a restore. #}
{% macro permanent(name, columns, grows=()) %}
{% call emit(makes=name) %}
BEGIN
    FOR absent IN (SELECT dummy FROM dual WHERE NOT EXISTS (
        SELECT 1 FROM all_tables WHERE owner = {{ schema }} AND table_name = '{{ name | upper }}'))
    LOOP EXECUTE IMMEDIATE 'CREATE TABLE {{ name }} ('
{% for column, kind in columns.items() %}
        || '{{ column }} {{ types[kind] }}{{ ")" ~ placed if loop.last else ", " }}'{{ ";" if loop.last }}
{% endfor %}
    END LOOP;
{% for column in grows %}
    FOR absent IN (SELECT dummy FROM dual WHERE NOT EXISTS (
        SELECT 1 FROM all_tab_columns WHERE owner = {{ schema }} AND table_name = '{{ name | upper }}' AND column_name = '{{ column | upper }}'))
    LOOP EXECUTE IMMEDIATE 'ALTER TABLE {{ name }} ADD ({{ column }} {{ types[columns[column]] }})'; END LOOP;
{% endfor %}
END;
{% endcall %}
{% endmacro %}

{% macro view(name) %}
{% set select = caller() %}
{% call emit(makes=name) %}
CREATE OR REPLACE VIEW {{ name }} AS
{{ select }}
{% endcall %}
{% endmacro %}

{% macro together() %}
{% set state.together = true %}
{{ caller() }}
{% set state.together = false %}
{{ commit() }}
{% endmacro %}

{% macro remove(name, condition) %}
{% call emit() %}DELETE FROM {{ name }} WHERE {{ condition }}{% endcall %}
{{ commit() }}
{% endmacro %}
