{% macro decoded(register, stored, alias) %}
{% for name in register.attributes %}
LEFT JOIN (SELECT code, val FROM {{ stored("values") }} WHERE attribute = '{{ name }}') {{ name }}_value ON {{ name }}_value.code = {{ alias }}.c_{{ name }}
{% endfor %}
{% endmacro %}

{% macro fused_values(register) -%}
{% for name in register.attributes %}COALESCE({{ name }}_value.val, p.t_{{ name }}) AS {{ name | quoted }}, p.s_{{ name }} AS {{ name }}_source{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}

{# The columns of the matrix, for a GROUP BY over history h and keys k. Of several ids, it has the least. #}
{% macro matrix_columns(register) %}
{% for name in register.members | map(attribute="name") %}
    COALESCE(MIN(CASE WHEN h.source_name = '{{ name }}' AND h.present = 1 THEN k.record_id END), MIN(CASE WHEN h.source_name = '{{ name }}' THEN k.record_id END)) AS {{ name }}_id,
    MAX(CASE WHEN h.source_name = '{{ name }}' THEN h.present ELSE 0 END) AS in_{{ name }}, MAX(CASE WHEN h.source_name = '{{ name }}' AND h.since >= GREATEST(h.load_year, 1) THEN 1 ELSE 0 END) AS new_{{ name }},
{% endfor %}
{% endmacro %}
