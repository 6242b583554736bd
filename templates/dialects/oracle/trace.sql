{# Where a run is, and what each statement took. No PL/SQL is installed, so the block that notes
   this is held in a bind variable, and a statement needs one line to call it. #}
{% from "dialects/oracle/statements.sql" import schema %}
{% set statements = kept("sqlmpi_statements") %}
{% set session = "TO_NUMBER(SYS_CONTEXT('USERENV', 'SESSIONID'))" %}
{% set sentence = "Each statement's times, and its table's rows. A step makes a table, inserts into it (+) or deletes (-)." %}
{% set columns = {"session_id": "big", "stage": "label", "step": "label", "started": "time", "finished": "time", "table_rows": "big"} %}

{% macro name_stage(section) %}BEGIN DBMS_APPLICATION_INFO.SET_MODULE('sqlmpi: {{ section | replace("'", "''") }}', NULL); END;{% endmacro %}

{# Without a step, the last one has ended. #}
{% macro noted(step) %}EXECUTE IMMEDIATE :trace USING '{{ step }}'; {% endmacro %}
{% macro trace(step) %}BEGIN {{ noted(step) }}END;{% endmacro %}

{# CREATE TABLE AS has counted its own rows. #}
{% macro tracer() %}
BEGIN
  FOR done IN (SELECT session_id, CASE WHEN UPPER(step) = table_name AND num_rows >= 0 THEN TO_CHAR(num_rows)
      WHEN table_name IS NULL THEN 'NULL' ELSE '(SELECT COUNT(*) FROM ' || table_name || ')' END AS counted
    FROM {{ statements }} LEFT JOIN all_tables ON owner = {{ schema }}
      AND table_name = UPPER(LTRIM(step, '+-'))
    WHERE session_id = {{ session }} AND finished IS NULL)
  LOOP EXECUTE IMMEDIATE 'UPDATE {{ statements }} SET finished = {{ db.now }}, table_rows = '
    || done.counted || ' WHERE finished IS NULL AND session_id = ' || done.session_id; END LOOP;
  INSERT INTO {{ statements }} SELECT {{ session }}, SYS_CONTEXT('USERENV', 'MODULE'),
    :step, {{ db.now }}, NULL, NULL FROM dual WHERE :step IS NOT NULL;
  DBMS_APPLICATION_INFO.SET_ACTION(:step); DBMS_OUTPUT.PUT_LINE(:step);
END;
{% endmacro %}
