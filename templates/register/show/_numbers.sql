{# To follow JOIN: the given record numbers. DuckDB skips rows for a join that it would read for IN. #}
{% macro numbers(given) -%}
({% for number in given %}{{ " UNION ALL " if not loop.first }}SELECT {{ number }} AS record_no FROM {{ db.one_row }}{% endfor %})
{%- endmacro %}
