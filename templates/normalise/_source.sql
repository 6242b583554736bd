{# To follow FROM: the source's own table or file. #}
{% macro stored(source) -%}
{% if source.table %}{{ source.table.split(".") | map("quoted") | join(".") }}
{%- else %}{{ db.read(source.layout, "sqlmpi_row" if source.numbered) }}{% endif %}
{%- endmacro %}

{% macro of_year(source) %}{{ db.is_year(source.year_column | quoted, source.year) }}{% endmacro %}

{% macro is_erased(source, id) -%}
EXISTS (SELECT 1 FROM {{ kept("sqlmpi_erased") }} e WHERE e.source_name = '{{ source.name }}' AND e.digest = {{ db.md5(id) }})
{%- endmacro %}
