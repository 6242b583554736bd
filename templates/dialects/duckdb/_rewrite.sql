{# A deleted row stays in the file's free blocks. A copy of the database has none. #}
{% macro checkpoint() %}CHECKPOINT{% endmacro %}
{% macro name() %}SELECT current_database(){% endmacro %}
{% macro attach(path) %}ATTACH {{ path | literal }} AS sqlmpi_rewritten (TYPE duckdb){% endmacro %}
{% macro copy(name) %}COPY FROM DATABASE {{ name | quoted }} TO sqlmpi_rewritten{% endmacro %}
{% macro detach() %}DETACH sqlmpi_rewritten{% endmacro %}
