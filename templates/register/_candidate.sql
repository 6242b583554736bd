{# Two sources, as the sum of their bits, choose the model. #}
{% macro model_no(scorers, sources) -%}
{% if scorers[1:] %}CASE {{ sources }}{% for each in scorers %} WHEN {{ each.sources }} THEN {{ loop.index }}{% endfor %} ELSE 1 END{% else %}1{% endif %}
{%- endmacro %}

{% macro codes(register) -%}
{% for name in register.pair.compared %}l.{{ name }}_code AS left_{{ name }}_code, r.{{ name }}_code AS right_{{ name }}_code{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}

{# The columns of a candidate, from the records l and r. #}
{% macro candidate(register, scorers, left_label="l.label", right_label="r.label") -%}
l.record_key AS left_record, r.record_key AS right_record, {{ left_label }} AS left_label, {{ right_label }} AS right_label,
    {{ model_no(scorers, "l.source_bit + r.source_bit") }} AS model_no, {{ codes(register) }}
{%- endmacro %}
