{# A script for SQL*Plus. sqlmpi/db/sqlplus.py has made every line safe for it. #}

{% macro script(statements, about) %}
-- {{ about.title }}
{% for line in about.notes %}
{{ "-- " ~ line if line }}
{% endfor %}

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
WHENEVER OSERROR EXIT FAILURE ROLLBACK
-- If the script is cut short, what it has not committed is rolled back.
SET EXITCOMMIT OFF
SET AUTOCOMMIT OFF
SET DEFINE OFF
SET SQLBLANKLINES ON
SET FEEDBACK OFF
SET LINESIZE 32767
SET TRIMOUT ON
SET TRIMSPOOL ON
SET TAB OFF
{% if about.spool is defined %}
SET HEADING ON
SET PAGESIZE 50000
SET NUMWIDTH 40
SET MARKUP CSV ON QUOTE ON
SPOOL {{ about.spool }}
{% else %}
SET PAGESIZE 0
{% endif %}
{% for statement in statements %}
{% if loop.changed(statement.stage) %}

{% if not loop.first %}
TIMING STOP
{% endif %}
TIMING START {{ statement.stage }}
{% endif %}

{% if statement.label %}
PROMPT {{ statement.stage }}: {{ statement.label }}
{% endif %}
{% if statement.result and about.spool is defined %}
PROMPT sqlmpi result {{ statement.result }}
{% endif %}
{{ statement.sql if statement.sql.isascii() else spelled_out(statement.sql) }}{{ "\n/" if statement.sql.endswith("END;") or not statement.sql.isascii() else ";" }}
{% if statement.result and about.spool is defined %}
PROMPT sqlmpi end
{% endif %}
{% endfor %}

TIMING STOP
PROMPT {{ about.closing | default("sqlmpi finished") }}
{% if about.spool is defined %}
SPOOL OFF
{% endif %}
EXIT SUCCESS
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
