{# Spark drops a table only if sqlmpi_tables lists it, and scratch only under its area's lock. #}
{% from "dialects/spark/statements.sql" import lasting_table %}
{% from "dialects/spark/versions.sql" import insert_version %}
{# Areas that start with the same word share a lock, so tmp_edit takes turns with runs. #}
{% set area = tmp("")[storage.prefix | length:].partition("_")[0] %}
{% set owned, held, holder = kept("sqlmpi_tables"), kept(area, "lock"), tmp("holder") %}
{% set is_scratch %}startswith(name, '{{ tmp("") }}'){% endset %}

{% macro keep_claims() %}
-- A table is ours if its name was entered here before it was made. No other is dropped or filled.
{{ lasting_table(owned, {"name": "label"}) }}
{% endmacro %}

{# No query can read Spark's catalog, so each name is tried. #}
{% macro claim(names) %}
{% set unclaimed %}SELECT explode(wanted) AS name EXCEPT SELECT name FROM {{ owned }}{% endset %}
-- Enter the names that this script makes, unless a table of another owner is in the way.
BEGIN
    DECLARE wanted = array({{ names | map("literal") | join(", ") }});
    FOR asked AS {{ unclaimed }} DO BEGIN
        DECLARE EXIT HANDLER FOR TABLE_OR_VIEW_NOT_FOUND BEGIN END;
        IF NOT EXISTS (SELECT 1 FROM IDENTIFIER(asked.name) LIMIT 0) THEN
            SET wanted = raise_error('sqlmpi: A table ' || asked.name || ' exists that sqlmpi did not make. Set `prefix` under [storage] in the project file.');
        END IF;
    END; END FOR;
    {{ insert_version(owned, (), unclaimed) | indent }};
END
{% endmacro %}

{% macro drop_ours(condition) -%}
FOR ours AS SELECT DISTINCT name FROM {{ owned }} WHERE {{ condition }} AND NOT contains(name, ' ') DO BEGIN
    DECLARE EXIT HANDLER FOR WRONG_COMMAND_FOR_OBJECT_TYPE EXECUTE IMMEDIATE 'DROP VIEW ' || ours.name;
    EXECUTE IMMEDIATE 'DROP TABLE IF EXISTS ' || ours.name || ' PURGE';
END; END FOR;
{%- endmacro %}

{% macro sweep(spared=none) %}
{% set condition %}{{ is_scratch }}{% if spared %} AND name NOT IN ({{ spared | map("literal") | join(", ") }}){% endif %}{% endset %}
-- {{ "Drop the scratch, which holds personal data." if spared is none else "Drop any scratch that a failed run has left." }}
BEGIN
    {{ drop_ours(condition) | indent }}
END
{% endmacro %}

{# Every area claims its table `rest` before any other. #}
{% macro sweep_other_areas() %}
-- Drop the scratch of reviews and of borrowed models that were cut short.
BEGIN FOR area AS SELECT DISTINCT left(name, length(name) - 4) AS start FROM {{ owned }} WHERE name RLIKE '^{{ storage.prefix }}tmp[^_]+_rest$' DO
    {{ drop_ours("startswith(name, area.start)") | indent }}
    EXECUTE IMMEDIATE 'DROP VIEW IF EXISTS ' || area.start || 'lock';
END FOR; END
{% endmacro %}

{% macro declare_holder() %}
-- One run at a time. Only one session can make the view, but Spark cannot tell whether it still lives.
DECLARE OR REPLACE VARIABLE {{ holder }} BOOLEAN = false
{% endmacro %}

{% macro lock() %}
BEGIN
    DECLARE EXIT HANDLER FOR TABLE_OR_VIEW_ALREADY_EXISTS SET {{ holder }} = raise_error('sqlmpi: Another run is using this schema, or was cut short. Wait for it.' || ' If none is running, run the script of `sqlmpi render --dialect spark --stage recover`.');
    CREATE VIEW {{ held }} AS SELECT 1 AS held;
    SET {{ holder }} = true;
END
{% endmacro %}

{% macro check_lock() %}SELECT raise_error('sqlmpi: The scratch is that of another run.') WHERE NOT {{ holder }}{% endmacro %}

{% macro unlock() %}DROP VIEW IF EXISTS {{ held }}{% endmacro %}
