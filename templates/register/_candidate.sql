{# The columns of a candidate, from the records l and r. Their sources choose the model. #}
{% macro candidate(register, scorers, left_label="l.label", right_label="r.label") -%}
l.record_key AS left_record, r.record_key AS right_record, {{ left_label }} AS left_label, {{ right_label }} AS right_label,
    {%+ if scorers %}CASE 100 * LEAST(l.source_no, r.source_no) + GREATEST(l.source_no, r.source_no){% for each in scorers %} WHEN {{ each.sources }} THEN {{ loop.index }}{% endfor %} ELSE 1 END{% else %}1{% endif %} AS model_no,
    {%+ for name in register.pair.compared %}l.{{ name }}_code AS left_{{ name }}_code, r.{{ name }}_code AS right_{{ name }}_code{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}
