{# Oracle drops a table only if sqlmpi_tables lists it, and scratch only under its area's lock. #}
{% from "dialects/oracle/statements.sql" import check, lasting_table, schema %}
{% set owned, locks = kept("sqlmpi_tables"), kept("sqlmpi_lock_") %}
{# Areas that start with the same word share a lock, so tmp_edit takes turns with runs. #}
{% set area = tmp("")[storage.prefix | length:].partition("_")[0] %}
{% set is_scratch %}INSTR(name, '{{ tmp("") }}') = 1{% endset %}

{% macro keep_claims() %}
-- Only a table that was entered here before it was made is dropped or filled.
{{ lasting_table(owned, {"name": "label"}) }}
{% endmacro %}

{% macro claim(names) %}
-- Enter the names that this script makes, unless they are taken.
BEGIN
    FOR wanted IN (SELECT name, (SELECT COUNT(*) FROM all_objects WHERE owner = {{ schema }} AND object_name = UPPER(name)) AS taken
        FROM {{ db.texts(names, "name") }}
        WHERE name NOT IN (SELECT name FROM {{ owned }}))
    LOOP
        IF wanted.taken > 0 THEN
            RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: A table ' || wanted.name || ' exists that sqlmpi did not make. Set `prefix` under [storage] in the project file.');
        END IF;
        INSERT INTO {{ owned }} VALUES (wanted.name);
    END LOOP;
    COMMIT;
END;
{% endmacro %}

{# Drops those of our tables and views whose `name` meets the condition. #}
{% macro drop_ours(condition) -%}
FOR ours IN (SELECT object_type, name, CASE object_type WHEN 'TABLE' THEN ' PURGE' END AS how
    FROM {{ owned }} JOIN all_objects ON object_name = UPPER(name) AND object_type IN ('TABLE', 'VIEW')
    WHERE owner = {{ schema }} AND {{ condition }} GROUP BY object_type, name)
LOOP EXECUTE IMMEDIATE 'DROP ' || ours.object_type || ' ' || ours.name || ours.how; END LOOP;
{%- endmacro %}

{% macro sweep(spared=none) %}
{% set condition %}{{ is_scratch }}{% if spared %} AND name NOT IN ({{ spared | map("literal") | join(", ") }}){% endif %}{% endset %}
-- {{ "Drop the scratch, which holds personal data." if spared is none else "Drop any scratch that a failed run has left." }}
BEGIN
    {{ drop_ours(condition) | indent }}
END;
{% endmacro %}

{% macro lock() %}
{% set of_area %}held.area <> 'tmp' AND INSTR(name, {% if storage.prefix %}'{{ storage.prefix }}' || {% endif %}held.area || '_') = 1{% endset %}
-- One run at a time. A lock is a temporary table, which no one can drop while its session lives (ORA-14452).
BEGIN
    FOR held IN (SELECT LOWER(SUBSTR(table_name, {{ locks | length + 1 }})) AS area FROM all_tables
        WHERE owner = {{ schema }} AND temporary = 'Y' AND INSTR(table_name, '{{ locks | upper }}') = 1)
    LOOP BEGIN
        EXECUTE IMMEDIATE 'DROP TABLE {{ locks }}' || held.area || ' PURGE';
        {{ drop_ours(of_area) | indent(8) }}
        DELETE FROM {{ owned }} WHERE {{ of_area }};
    EXCEPTION WHEN OTHERS THEN IF SQLCODE NOT IN (-942, -14452) THEN RAISE; END IF; END; END LOOP;
    EXECUTE IMMEDIATE 'CREATE GLOBAL TEMPORARY TABLE {{ locks }}{{ area }} ON COMMIT PRESERVE ROWS AS SELECT * FROM dual';
EXCEPTION WHEN OTHERS THEN IF SQLCODE <> -955 THEN RAISE; END IF;
    RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: Another run is using this schema. Wait for it, or set another `prefix` under [storage].');
END;
{% endmacro %}

{% macro check_lock() %}
{% set query %}SELECT 'The scratch is another run''s.' AS message FROM {{ locks }}{{ area }} HAVING COUNT(*) = 0{% endset %}
-- Only the session that holds a lock sees its row.
{{ check(query) }}
{% endmacro %}

{% macro let_go() %}TRUNCATE TABLE {{ locks }}{{ area }}{% endmacro %}

{# Once it is empty, another session may drop it first, and make its own. #}
{% macro unlock() %}
BEGIN EXECUTE IMMEDIATE 'DROP TABLE {{ locks }}{{ area }} PURGE';
EXCEPTION WHEN OTHERS THEN IF SQLCODE NOT IN (-942, -14452) THEN RAISE; END IF; END;
{% endmacro %}
