{# DuckDB drops or fills a table only if sqlmpi_tables lists it. #}
{% from "dialects/duckdb/statements.sql" import check, lasting_table %}
{% set owned = kept("sqlmpi_tables") %}
{% set catalog = "SELECT lower(table_name) FROM information_schema.tables
    WHERE table_catalog = current_database() AND table_schema = current_schema()" %}

{% macro keep_claims() %}
-- A table is ours if its name was entered here before it was made. No other is dropped or filled.
{{ lasting_table(owned, {"name": "label"}) }}
{% endmacro %}

{% macro check_claims(names) %}
-- No table of another owner is in the way.
{% set query %}
SELECT 'A table ' || name || ' exists that sqlmpi did not make. '
    || 'Set `prefix` under [storage] in the project file.' AS message
FROM {{ db.texts(names, "name") }}
WHERE name NOT IN (SELECT name FROM {{ owned }}) AND name IN ({{ catalog }})
{% endset %}
{{ check(query) }}
{% endmacro %}

{% macro claim(names) %}
-- Enter the names that this script makes.
INSERT INTO {{ owned }} SELECT name FROM {{ db.texts(names, "name") }} EXCEPT SELECT name FROM {{ owned }}
{% endmacro %}

{% macro release_claims() %}
-- Give up the names of the scratch tables.
DELETE FROM {{ owned }} WHERE starts_with(name, '{{ tmp("") }}') AND name NOT IN ({{ catalog }})
{% endmacro %}
