{# A lasting table is a view of one partition of sqlmpi_versions_<table>. The view sqlmpi_versions
   says which. A draft is a partition that it does not name yet. The view is one constant, so that
   the planner knows the partition: a reader that listed a draft's files would remember too few. #}
{% set current = kept("sqlmpi_versions") %}
{% macro store(name) %}{{ current }}_{{ name[storage.prefix | length:] }}{% endmacro %}
{% macro version(name, draft=none) -%}
{% if draft %}session.sqlmpi_began + {{ draft }}{% else %}(SELECT coalesce(versions['{{ name }}'], 0) FROM {{ current }}){% endif %}
{%- endmacro %}
{% macro rows(name, draft=none) %}SELECT * EXCEPT (sqlmpi_version) FROM {{ store(name) }} WHERE sqlmpi_version = {{ version(name, draft) }}{% endmacro %}

{% macro keep_versions() %}
-- Which version of each lasting table its readers see.
CREATE VIEW IF NOT EXISTS {{ current }} AS SELECT map('', 0L) AS versions
{% endmacro %}

{% macro begin() %}
-- Changes go to new versions, which no reader sees yet.
DECLARE OR REPLACE VARIABLE sqlmpi_began BIGINT = unix_micros(current_timestamp())
{% endmacro %}

{# The version before the current one was kept for those who were reading it at the switch. #}
{% macro drop_old_versions(name) %}
BEGIN FOR old AS SELECT DISTINCT sqlmpi_version FROM {{ store(name) }} WHERE sqlmpi_version <> {{ version(name) }} DO
    EXECUTE IMMEDIATE 'ALTER TABLE {{ store(name) }}' || ' DROP PARTITION (sqlmpi_version = ' || old.sqlmpi_version || ')';
END FOR; END
{% endmacro %}

{% macro insert_version(name, columns, query, draft=none) %}
INSERT INTO {{ store(name) }}{% if columns %} ({{ columns | listed }}, sqlmpi_version){% endif +%}
SELECT *, {{ version(name, draft) }} FROM (
    {{ query | indent }}
)
{%- endmacro %}

{% macro on_drafts(query, drafts) %}
{% for name, draft in drafts.items() %}
{{ "WITH " if loop.first }}{{ name }} AS ({{ rows(name, draft) }}){{ "," if not loop.last }}
{% endfor %}
SELECT * FROM (
    {{ query | indent }}
)
{%- endmacro %}

{% macro commit(drafts) %}
-- Switch all of them at once.
BEGIN
    DECLARE listed STRING;
    SET listed = (SELECT array_join(collect_list(format_string("'%s', %dL", name, version)), ', ') FROM (
        SELECT name, version FROM {{ current }} LATERAL VIEW explode(versions) AS name, version WHERE name NOT IN ({{ drafts | map("literal") | join(", ") }})
{% for name, draft in drafts.items() %}
        UNION ALL SELECT '{{ name }}', {{ version(name, draft) }}
{% endfor %}
    ));
    EXECUTE IMMEDIATE 'ALTER VIEW {{ current }} AS SELECT map(' || listed || ') AS versions';
END
{% endmacro %}
