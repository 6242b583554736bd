{# Where a run is, and what each statement took. No PL/SQL is installed, so the block that notes
   this is held in a bind variable, and a statement needs one line to call it. #}
{% from "dialects/oracle/statements.sql" import lasting_table, schema %}
{% set statements = kept("sqlmpi_statements") %}
{% set session = "TO_NUMBER(SYS_CONTEXT('USERENV', 'SESSIONID'))" %}

{% macro keep_trace() %}
-- Each statement's times, and its table's rows. A step makes a table, inserts into it (+) or deletes (-).
{{ lasting_table(statements, {"session_id": "big", "stage": "label", "step": "label", "started": "time", "finished": "time", "table_rows": "big"}) }}
{% endmacro %}

{% macro name_stage(section) %}BEGIN DBMS_APPLICATION_INFO.SET_MODULE('sqlmpi: {{ section | replace("'", "''") }}', NULL); END;{% endmacro %}

{# Without a step, the last one has ended. #}
{% macro trace(step) %}BEGIN EXECUTE IMMEDIATE :trace USING '{{ step }}'; END;{% endmacro %}

{% macro tracer() %}
BEGIN
    FOR done IN (SELECT s.session_id,
        CASE WHEN UPPER(s.step) = t.table_name AND t.num_rows >= 0 THEN TO_CHAR(t.num_rows)
            WHEN t.table_name IS NULL THEN 'NULL' ELSE '(SELECT COUNT(*) FROM ' || t.table_name || ')' END AS counted
        FROM {{ statements }} s LEFT JOIN all_tables t
            ON t.owner = {{ schema }}
            AND t.table_name = UPPER(LTRIM(s.step, '+-'))
        WHERE s.session_id = {{ session }} AND s.finished IS NULL)
    LOOP EXECUTE IMMEDIATE 'UPDATE {{ statements }} SET finished = {{ db.now }},'
        || ' table_rows = ' || done.counted || ' WHERE finished IS NULL AND session_id = ' || done.session_id;
    END LOOP;
    INSERT INTO {{ statements }} (session_id, stage, step, started)
    SELECT {{ session }}, SYS_CONTEXT('USERENV', 'MODULE'), :step,
        {{ db.now }} FROM dual WHERE :step IS NOT NULL;
    DBMS_APPLICATION_INFO.SET_ACTION(:step);
    DBMS_OUTPUT.PUT_LINE(:step);
END;
{% endmacro %}
