{# What SQL*Plus needs around the statements. sqlmpi/db/sqlplus.py makes every line safe for it. #}

{% macro beginning(spool) %}
-- Stop at the first error, and undo whatever a login script has set.
WHENEVER SQLERROR EXIT FAILURE ROLLBACK
WHENEVER OSERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF SQLBLANKLINES ON EXITCOMMIT OFF AUTOCOMMIT OFF ECHO OFF FEEDBACK OFF PAUSE OFF TIMING OFF
SET LINESIZE 32767 PAGESIZE 0 TAB OFF TRIMOUT ON TRIMSPOOL ON
SET AUTOTRACE OFF
{% if storage.trace %}
SET SERVEROUTPUT ON
{% endif %}
{{ spooling(spool) if spool -}}
{% endmacro %}

{% macro spooling(spool) %}
SET HEADING ON PAGESIZE 50000 NUMWIDTH 40 NUMFORMAT "" NULL ""
CLEAR COLUMNS
CLEAR BREAKS
CLEAR COMPUTES
SET MARKUP CSV ON QUOTE ON
SPOOL {{ spool }}
{% endmacro %}

{% macro ending(spool, closing) %}
PROMPT {{ closing }}
{% if spool %}
SPOOL OFF
{% endif %}
EXIT SUCCESS
{% endmacro %}

{% macro announce(text) %}PROMPT {{ text }}{% endmacro %}

{% macro connect(login, password) %}
WHENEVER SQLERROR EXIT FAILURE
SET DEFINE OFF ECHO OFF
CONNECT {{ login.user or "" }}/{% if password %}"{{ password }}"{% endif %}@"{{ login.database }}"
{% endmacro %}

{% macro variable(name, value) %}
VARIABLE {{ name }} {{ "VARCHAR2(4000)" if value is string else "NUMBER" }}
BEGIN :{{ name }} := {% if value is string and "\n" in value and value.isascii() and "}'" not in value %}q'{{ "{" }}{{ value }}}'{% else %}{{ value | literal }}{% endif %}; END;
/
{% endmacro %}

{# A name has no escapes, so a statement with an accented one is put together on the server. #}
{% macro spelled_out(sql) -%}
BEGIN
    EXECUTE IMMEDIATE TO_CLOB(' ')
{% for line in sql.splitlines() %}
    || {{ line | literal }} || CHR(10){{ ";" if loop.last }}
{% endfor %}
END;
{%- endmacro %}
