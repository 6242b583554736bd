{# This year's rows in the shape in which they are stored, and stored rows as people read them. #}
{% import "register/store.sql" as store %}
{% set t = store.t %}

{% macro rule_name(register) -%}
CAST(CASE rule_no
{% for rule in register.rules %}
    WHEN {{ loop.index }} THEN {{ rule.name | literal }}
{% endfor %}
    ELSE 'no rule' END AS {{ db.types.label }})
{%- endmacro %}

{% macro new_history(register) -%}
SELECT {{ register.year }} AS load_year, s.rn AS record_no, {{ store.source_name(register, "s.src") }} AS source_name, o.entity, 1 AS present,
    CASE WHEN s.was = o.entity THEN s.since ELSE {{ register.year }} END AS since, s.version_no, s.print_all, s.print_core
FROM {{ t("rec") }} s JOIN {{ t("owner") }} o ON o.rn = s.rn WHERE o.src > 0
UNION ALL
SELECT {{ register.year }}, record_no, source_name, entity, 0, since, version_no, print_all, print_core FROM {{ t("away") }}
{%- endmacro %}

{% macro new_people(register) -%}
SELECT {{ register.year }} AS load_year, entity, resident, {{ rule_name(register) }} AS decided_by
{% for name in register.attributes %}
{% if name in register.coded %}
    , c_{{ name }}, {{ db.cast("NULL", "text") }} AS t_{{ name }}, {{ store.source_name(register, "s_" ~ name) }} AS s_{{ name }}
{% else %}
    , {{ db.cast("NULL", "int") }} AS c_{{ name }}, t_{{ name }}, u_{{ name }} AS s_{{ name }}
{% endif %}
{% endfor %}
FROM {{ t("people") }}
{%- endmacro %}

{% macro decoded(register, alias) %}
{% for name in register.attributes %}
LEFT JOIN (SELECT code, val FROM {{ store.values }} WHERE attribute = '{{ name }}') v_{{ name }} ON v_{{ name }}.code = {{ alias }}.c_{{ name }}
{% endfor %}
{% endmacro %}

{% macro population(register, people) -%}
SELECT p.load_year, p.entity, p.resident, p.decided_by
{% for name in register.attributes %}
    , COALESCE(v_{{ name }}.val, p.t_{{ name }}) AS {{ name | quoted }}, p.s_{{ name }} AS {{ name }}_source
{% endfor %}
FROM {{ people }} p
{{ decoded(register, "p") }}
{%- endmacro %}

{# The columns of the matrix, for a GROUP BY over history h and keys k. Of several ids, it has the least. #}
{% macro matrix_columns(register) %}
{% for member in register.members %}
{% set own = "h.source_name = '%s'" % member.name %}
    , COALESCE(MIN(CASE WHEN {{ own }} AND h.present = 1 THEN k.record_id END), MIN(CASE WHEN {{ own }} THEN k.record_id END)) AS {{ member.name }}_id
    , MAX(CASE WHEN {{ own }} THEN h.present ELSE 0 END) AS in_{{ member.name }}
    , MAX(CASE WHEN {{ own }} AND h.since = h.load_year THEN 1 ELSE 0 END) AS new_{{ member.name }}
{% endfor %}
{% endmacro %}
