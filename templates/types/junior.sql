{# Whether a name is marked as a younger namesake's. Unlike `generation`, it sets Rui Costa against
   Rui Costa Filho, and it forbids nothing, since a suffix is often left out. #}
{% import "types/generation.sql" as generation %}
{% set confirms, contradicts = 0, 0 %}
{% set telling, like = 0, "category" %}
{% set expected = "names" %}

{% macro arrange(raw, folded, column, year) %}{{ generation.arrange(raw, folded, column, year) }}{% endmacro %}

{% macro clean(raw, folded, column, year) -%}
CASE WHEN {{ generation.clean(raw, folded, column, year) }} IN ('JR', 'III', 'IV') THEN 'JR' WHEN {{ folded }} IS NOT NULL THEN 'SR' END
{%- endmacro %}

{% macro comparisons(attribute) %}{% endmacro %}
