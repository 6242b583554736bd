{# Columns: the codes of the records l and r. #}
{% macro of_both(pair) -%}
{% for name in pair.compared %}l.{{ name }}_code AS left_{{ name }}, r.{{ name }}_code AS right_{{ name }}{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}
