{# Spark has no transactions, and cannot delete from a Parquet table. So changes are made to copies,
   which then take the tables' places. The view sqlmpi_switch lists the tables, and making it is the
   moment of decision: before it nothing has changed, and after it any run can finish the job. #}
{% set decided = kept("sqlmpi_switch") %}
{% set if_absent = "DECLARE EXIT HANDLER FOR TABLE_OR_VIEW_NOT_FOUND BEGIN END;" %}

{% macro copy_of(name) %}{{ kept("sqlmpi_next", name[storage.prefix | length:]) }}{% endmacro %}

{% macro discard(name) %}
{% call emit() %}DROP TABLE IF EXISTS {{ name }} PURGE{% endcall %}
{% endmacro %}

{# `select` as it reads once the tables `copied` have been replaced. #}
{% macro on_copies(select, copied) -%}
{% set read = copied | select("in", select) | list %}
{% if read %}
WITH {% for name in read %}{{ ", " if not loop.first }}{{ name }} AS (SELECT * FROM {{ copy_of(name) }}){% endfor %}

SELECT * FROM (
{{ select }}
) changed
{% else %}
{{ select }}
{% endif %}
{%- endmacro %}

{# Makes `target` from the rows of `name` that do not meet the condition. #}
{% macro remainder(target, name, condition, copied=()) %}
{{ discard(target) }}
{% call emit() %}
CREATE TABLE {{ target }} USING parquet AS
{{ on_copies("SELECT * FROM %s WHERE (%s) IS NOT TRUE" % (name, condition), copied) }}
{% endcall %}
{% endmacro %}

{# For a table that no one else reads. #}
{% macro thin(table, name, condition, copied=()) %}
{% set rest = copy_of(name) ~ "_rest" %}
{{ remainder(rest, name, condition, copied) }}
{{ discard(table) }}
{% call emit() %}ALTER TABLE {{ rest }} RENAME TO {{ table }}{% endcall %}
{% endmacro %}

{% macro decide(names) %}
{% call emit() %}
CREATE VIEW {{ decided }} AS SELECT * FROM VALUES
{% for name in names %}
    ('{{ name }}', '{{ copy_of(name) }}'){{ "," if not loop.last }}
{% endfor %}
    AS due (name, successor)
{% endcall %}
{{ finish("the copies take the tables' places") }}
{% endmacro %}

{# It can be repeated: a table goes only while its copy is there. `unless` names a lock. #}
{% macro finish(label="", unless=none) %}
{% call emit(label) %}
BEGIN
    switching: BEGIN
        {{ if_absent }}
{% if unless %}
        IF EXISTS (SELECT 1 FROM {{ decided }}) THEN
            BEGIN
                {{ if_absent }}
                IF EXISTS (SELECT 1 FROM {{ unless }}) THEN LEAVE switching; END IF;
            END;
        END IF;
{% endif %}
        FOR due AS SELECT name, successor FROM {{ decided }} DO
            BEGIN
                {{ if_absent }}
                IF NOT EXISTS (SELECT 1 FROM IDENTIFIER(due.successor) LIMIT 0) THEN
                    EXECUTE IMMEDIATE 'DROP TABLE IF EXISTS ' || due.name || ' PURGE';
                    EXECUTE IMMEDIATE 'ALTER TABLE ' || due.successor || ' RENAME TO ' || due.name;
                END IF;
            END;
        END FOR;
        DROP VIEW {{ decided }};
    END switching;
END
{% endcall %}
{% endmacro %}
