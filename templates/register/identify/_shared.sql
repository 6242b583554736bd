{% import "identify/_balance.sql" as balance %}
{# The columns of two records l and r that share an identifier. #}
{% macro shared(register) -%}
l.record_key AS left_record, r.record_key AS right_record, l.carried_entity AS left_carried, r.carried_entity AS right_carried,
    CAST({% for name in register.pair.compared %}{{ " + " if not loop.first }}CASE WHEN l.{{ name }}_code = r.{{ name }}_code THEN 1 ELSE 0 END{% endfor %} AS {{ types.small }}) AS agreements,
    CAST(CASE
{%- for one, other in register.unidentified %} WHEN LEAST(l.source_no, r.source_no) = {{ one }} AND GREATEST(l.source_no, r.source_no) = {{ other }} THEN NULL{% endfor %}
{%- for each in register.personal %} WHEN l.{{ each.name }}_code <> r.{{ each.name }}_code THEN 1{% endfor %} WHEN {{ balance.by_codes(register.pair) }} < 0 THEN 1 ELSE 0 END AS {{ types.small }}) AS doubtful
{%- endmacro %}
