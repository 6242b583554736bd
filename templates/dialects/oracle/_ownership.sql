{# Oracle drops a table only if sqlmpi_tables lists it. See run/claim.sql. #}
{% set schema = "SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA')" %}
{% set owned = kept("sqlmpi_tables") %}

{# PL/SQL that drops those of our tables whose `name` meets the condition. #}
{% macro drop_ours(condition) %}
    FOR ours IN (SELECT name FROM {{ owned }} JOIN all_tables ON table_name = UPPER(name)
        WHERE owner = {{ schema }} AND {{ condition }})
    LOOP EXECUTE IMMEDIATE 'DROP TABLE ' || ours.name || ' PURGE'; END LOOP;
{% endmacro %}

{# A run enters its session among the names of its scratch tables, and the purge takes it out.
   ORA-00022 means that this instance does not know the session. #}
{% macro take_scratch() %}
{% set entry = tmp("held by ") %}
{% call emit("no other run is using these tables, and none has left any") %}
BEGIN
    LOCK TABLE {{ owned }} IN EXCLUSIVE MODE;
    FOR other IN (SELECT SUBSTR(name, {{ entry | length + 1 }}) AS id FROM {{ owned }}
        WHERE INSTR(name, '{{ entry }}') = 1 AND name <> '{{ entry }}' || DBMS_SESSION.UNIQUE_SESSION_ID)
    LOOP
        BEGIN
            IF DBMS_SESSION.IS_SESSION_ALIVE(other.id) THEN
                RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: Another run is using this schema. Wait for it, or set another `prefix` under [storage].');
            END IF;
        EXCEPTION WHEN OTHERS THEN
            IF SQLCODE <> -22 THEN RAISE; END IF;
        END;
    END LOOP;
    DELETE FROM {{ owned }} WHERE INSTR(name, '{{ entry }}') = 1;
    INSERT INTO {{ owned }} VALUES ('{{ entry }}' || DBMS_SESSION.UNIQUE_SESSION_ID);
    COMMIT;
{{ drop_ours("INSTR(name, '%s') = 1" % tmp("")) }}
END;
{% endcall %}
{% endmacro %}
