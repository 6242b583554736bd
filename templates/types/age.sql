{# Completed years. A column with `age_on` holds birth dates, and gives the age on that day. #}
{% import "types/date.sql" as date %}
{% set confirms, contradicts = 0, 0.5 %}
{% set telling, like = 1, "number" %}
{% set expected = "ages, or birth dates if it has `age_on`" %}

{% macro arrange(raw, folded, column, year) -%}
{{ date.arrange(raw, folded, column, year) if column.age_on else db.extract(raw, "^0*([0-9]{1,3})([.,][0-9]*)? ?([AaJjLlYy][^0-9]*)?$", 1) }}
{%- endmacro %}

{% macro clean(raw, folded, column, year) -%}
{% if column.age_on %}
{% set born %}NULLIF({{ date.clean(raw, folded, column, column.age_on.year) }}, '1900-01-01'){% endset %}
{% set years %}CAST(FLOOR(({{ column.age_on.strftime("%Y%m%d") }} - {{ date.as_number(born) }}) / 10000) AS {{ types.int }}){% endset %}
{{ db.extract(db.cast(years, "label"), "^([0-9]{1,2}|1[01][0-9])$", 0) }}
{%- else %}
{{ db.extract(folded, "^([0-9]{1,2}|1[01][0-9])$", 0) }}
{%- endif %}
{%- endmacro %}

{% macro comparisons(attribute) %}distance:1 distance:2 distance:5{% endmacro %}

{% macro as_number(value) %}{{ db.number(value) }}{% endmacro %}
