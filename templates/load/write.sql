{# On Oracle: the statements that load a table. It is the user's, so it is not claimed, and no clean-up drops it. #}

{% macro character_set() %}SELECT value FROM nls_database_parameters WHERE parameter = 'NLS_CHARACTERSET'{% endmacro %}

{% macro create(table, columns) %}
CREATE TABLE {{ table }} (
{% for column in columns %}
    {{ column.name | quoted }} {% if column.national %}NVARCHAR2({{ column.width }}){% else %}VARCHAR2({{ column.width }} BYTE){% endif %}{{ "," if not loop.last }}
{% endfor %}
)
{% endmacro %}

{% macro insert(table, columns) %}INSERT INTO {{ table }} VALUES ({{ range(1, columns | length + 1) | listed(":") }}){% endmacro %}

{% macro finish(parts) -%}
BEGIN
    COMMIT;
    DBMS_STATS.GATHER_TABLE_STATS({{ parts[0] | literal if parts[1:] else "NULL" }}, {{ parts[-1] | literal }});
END;
{%- endmacro %}

{% macro undo(table) %}DROP TABLE {{ table }} PURGE{% endmacro %}
