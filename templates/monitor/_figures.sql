{# A column for each measure of a table of figures, which is null where the measure is absent. #}
{% macro pivoted(measures) -%}
{% for name in measures %}SUM(CASE measure WHEN '{{ name }}' THEN amount END) AS {{ name }}{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}

{# The columns measure and amount, of an `entry` such as 'folds=2'. #}
{% macro named_amount() -%}
SUBSTR(entry, 1, INSTR(entry, '=') - 1), CAST(SUBSTR(entry, INSTR(entry, '=') + 1) AS {{ types.real }})
{%- endmacro %}

{# To stand before a term. #}
{% macro times(factor) %}{% if factor != 1 %}{{ factor }} * {% endif %}{% endmacro %}
{# Of a band, in millionths: the missed links that a fit without known links must expect. Log odds under -1 say nothing of them. #}
{% macro near_misses(shortfall) %}CASE WHEN band < 10 THEN 0 ELSE {{ shortfall }} * (millionths - linked_millionths) END{% endmacro %}
