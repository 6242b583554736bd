{# A computed field, in SQL that both DuckDB and a project file take. Columns go by name or by position. #}
{% macro expression(field, by_name) -%}
{% set column = named(field, by_name) %}
{% set figure %}{% if field.column.years_old %}regexp_extract({{ column }}, '^([0-9]+)([.][0-9]+)? ?([AaJjLlYy].*)?$', 1){% else %}{{ column }}{% endif %}{% endset %}
{% if field.part == "birth_year" -%}
{% if field.born %}coalesce({{ year(field.born, by_name) }}, {% endif %}
{{ year(field.on, by_name) if field.on else field.shift }} - TRY_CAST({{ figure }} AS INTEGER)
{{- shifted(field.shift) if field.on }}{{ ")" if field.born }}
{%- elif field.part == "year" %}{{ year(field, by_name) }}
{%- elif field.kind == "age" and field.column.years_old %}TRY_CAST({{ figure }} AS INTEGER){{ shifted(field.shift) }}
{%- elif field.shift %}{{ column }}{{ shifted(field.shift) }}
{%- elif field.kind == "number" and field.column.money %}regexp_replace({{ column }}, '[^0-9.]', '', 'g')
{%- elif field.kind == "coordinates" %}regexp_replace({{ column }}, '([-+0-9.]+)[,;/ ]+([-+0-9.]+)', '\2 \1')
{%- elif field.inverted %}split_part({{ column }}, ',', {{ 1 if field.part == "family" else 2 }})
{%- elif field.part == "middle" %}regexp_extract({{ column }}, '^[^ ]+ (.+) [^ ]+$', 1)
{%- else %}left({{ column }}, {{ field.limit }})
{%- endif %}
{%- endmacro %}

{% macro named(field, by_name) %}{{ field.column.name | quoted if by_name else "c" ~ field.column.position }}{% endmacro %}

{% macro shifted(amount) %}{% if amount %} {{ "+" if amount > 0 else "-" }} {{ amount | abs }}{% endif %}{% endmacro %}

{% macro year(field, by_name) -%}
{% if field.formats and field.formats[0].endswith(("d%Y", "m%Y")) %}TRY_CAST(right({{ named(field, by_name) }}, 4) AS INTEGER)
{%- else %}TRY_CAST(regexp_extract({{ named(field, by_name) }}, '([0-9]{4})', 1) AS INTEGER){% endif %}
{%- endmacro %}
