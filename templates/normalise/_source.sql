{# To follow FROM: the source's own table or file. #}
{% macro stored(source) -%}
{% if source.table %}{{ source.table.split(".") | map("quoted") | join(".") }}
{%- else %}{{ db.read(source.layout, "sqlmpi_row" if source.numbered) }}{% endif %}
{%- endmacro %}

{% macro of_year(source) %}{{ db.is_year(source.year_column | quoted, source.year) }}{% endmacro %}
