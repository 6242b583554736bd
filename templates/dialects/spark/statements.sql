{# Spark's statements. Scratch tables are Parquet tables of the catalog, so each is claimed before
   it is made. A cached view would carry the plans of all the statements before it. #}
{% import "dialects/_spark_switch.sql" as switch %}
{% set types = {"small": "SMALLINT", "int": "INT", "big": "BIGINT", "key": "BIGINT",
    "real": "DOUBLE", "label": "STRING", "text": "STRING", "time": "TIMESTAMP_NTZ"} %}
{% set catalog = "(SELECT explode(session.sqlmpi_found) AS name)" %}
{% set owned = kept("sqlmpi_tables") %}
{# `waiting` holds the steps inside `together`, and `copied` every table that has had a copy. #}
{% set state = namespace(waiting=none, copied=[], locked=false) %}

{% macro open_session() %}
{% for setting in ("ansi.enabled = true", "session.timeZone = UTC", "variable.substitute = false", "scripting.enabled = true") %}
{% call emit() %}SET spark.sql.{{ setting }}{% endcall %}
{% endfor %}
{% call emit() %}DECLARE OR REPLACE VARIABLE sqlmpi_found ARRAY<STRING>{% endcall %}
{% if storage.schema_name %}
{% call emit() %}USE {{ storage.schema_name | quoted }}{% endcall %}
{% endif %}
{{ switch.finish("finish publishing, if a run was cut short at that", unless=kept("tmp_lock")) }}
{% endmacro %}

{# No query can read Spark's catalog. Before one that asks, each name that it quotes is tried. #}
{% macro look_up(sql) %}
{% if catalog in sql %}
{% set names = [] %}
{% for text in sql.split("'")[1::2] | unique if text.isidentifier() %}{% set _ = names.append(text) %}{% endfor %}
{% call emit() %}
BEGIN
    SET sqlmpi_found = array();
    FOR asked AS SELECT explode(array({{ names | map("literal") | join(", ") }})) AS name DO
        BEGIN
            {{ switch.if_absent }}
            IF NOT EXISTS (SELECT 1 FROM IDENTIFIER(asked.name) LIMIT 0) THEN
                SET sqlmpi_found = array_append(sqlmpi_found, asked.name);
            END IF;
        END;
    END FOR;
END
{% endcall %}
{% endif %}
{% endmacro %}

{# Only one session can make the view. Spark cannot tell whether its maker is still alive. #}
{% macro take_scratch() %}
{% set state.locked = true %}
{% call emit("no other run is using these tables, and none has left any") %}
BEGIN
    DECLARE EXIT HANDLER FOR TABLE_OR_VIEW_ALREADY_EXISTS SET sqlmpi_found = array(raise_error(
        'sqlmpi: Another run is using this schema, or was cut short. Wait for it. If none is running, run `DROP VIEW {{
        (storage.schema_name ~ "." if storage.schema_name else "") ~ tmp("lock") }}` in spark-sql.'));
    CREATE VIEW {{ tmp("lock") }} AS SELECT 1 AS held;
    FOR ours AS SELECT name FROM {{ owned }} WHERE startswith(name, '{{ tmp("") }}') DO
        EXECUTE IMMEDIATE 'DROP TABLE IF EXISTS ' || ours.name || ' PURGE';
    END FOR;
END
{% endcall %}
{{ switch.finish() }}
{% endmacro %}

{% macro create(name, label="") %}
{% set select = caller() %}
{{ switch.discard(name) }}
{% call emit(label, scratch=name, makes=name) %}
CREATE TABLE {{ name }} USING parquet AS
{{ select }}
{% endcall %}
{% endmacro %}

{% macro insert(name, label="", columns=()) %}
{% set select = caller() %}
{% if state.waiting is none %}
{% call emit(label) %}
INSERT INTO {{ name }}{{ " (%s)" % columns | join(", ") if columns }}
{{ select }}
{% endcall %}
{% else %}
{% set _ = state.waiting.append({"kind": "insert", "name": name, "label": label, "columns": columns, "sql": select}) %}
{% endif %}
{% endmacro %}

{% macro drop(name) %}
{% call emit(dropped=name) %}DROP TABLE IF EXISTS {{ name }} PURGE{% endcall %}
{% endmacro %}

{% macro query(result, label="") %}
{% set select = caller() %}
{{ look_up(select) }}
{% call emit(label, result=result) %}{{ select }}{% endcall %}
{% endmacro %}

{% macro check(label="") %}
{% set select = caller() %}
{% if state.waiting is none %}
{{ look_up(select) }}
{% call emit(label) %}
SELECT raise_error('sqlmpi: ' || message) FROM (SELECT min(message) AS message FROM (
{{ select }}
) offending) WHERE message IS NOT NULL
{% endcall %}
{% else %}
{% set _ = state.waiting.append({"kind": "check", "name": none, "label": label, "sql": select}) %}
{% endif %}
{% endmacro %}

{% macro permanent(name, columns, grows=()) %}
{% call emit(makes=name) %}
CREATE TABLE IF NOT EXISTS {{ name }} (
{% for column, kind in columns.items() %}
    {{ column }} {{ types[kind] }}{{ "," if not loop.last }}
{% endfor %}
) USING parquet
{% endcall %}
{% for column in grows %}
{% call emit() %}
BEGIN
    DECLARE EXIT HANDLER FOR FIELD_ALREADY_EXISTS, COLUMN_ALREADY_EXISTS BEGIN END;
    ALTER TABLE {{ name }} ADD COLUMN {{ column }} {{ types[columns[column]] }};
END
{% endcall %}
{% endfor %}
{% endmacro %}

{# Rows that are only added to one table need no copy, so several writers can add theirs at once. #}
{% macro together() %}
{% set steps, copied = [], [] %}
{% set state.waiting = steps %}
{{ caller() }}
{% set state.waiting = none %}
{% set in_place = steps | map(attribute="name") | unique | list | length == 1 and not steps | selectattr("kind", "ne", "insert") | list %}
{% for step in steps %}
{% set target = step.name if in_place or not step.name else switch.copy_of(step.name) %}
{% if step.name and step.name not in copied and not in_place %}
{{ switch.remainder(target, step.name, step.sql if step.kind == "remove" else "false", copied) }}
{% set _ = copied.append(step.name), state.copied.append(step.name) %}
{% elif step.kind == "remove" %}
{{ switch.thin(target, step.name, step.sql, copied) }}
{% endif %}
{% if step.kind == "insert" %}
{% call insert(target, step.label, step.columns) %}{{ switch.on_copies(step.sql, copied) }}{% endcall %}
{% elif step.kind == "check" %}
{% call check(step.label) %}{{ switch.on_copies(step.sql, copied) }}{% endcall %}
{% endif %}
{% endfor %}
{{ switch.decide(copied) if copied }}
{% endmacro %}

{% macro remove(name, condition) %}
{% if state.waiting is not none %}
{% set _ = state.waiting.append({"kind": "remove", "name": name, "sql": condition}) %}
{% elif name.startswith(tmp("")) %}
{{ switch.thin(name, name, condition) }}
{% elif name == owned %}
{{ release(condition) }}
{% else %}
{% call together() %}{{ remove(name, condition) }}{% endcall %}
{% endif %}
{% endmacro %}

{# A run's last act, whether it failed or not, is to give up its claims to scratch tables, of which
   none is left by now. Its copies and its lock go too. #}
{% macro release(condition) %}
{% if state.locked %}
{{ switch.finish() }}
{% for name in state.copied | unique %}
{{ switch.discard(switch.copy_of(name)) }}
{% endfor %}
{% call emit() %}SET VARIABLE sqlmpi_found = array(){% endcall %}
{% call together() %}{{ remove(owned, condition) }}{% endcall %}
{% call emit() %}DROP VIEW IF EXISTS {{ tmp("lock") }}{% endcall %}
{% endif %}
{% endmacro %}
