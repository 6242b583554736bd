{% from "register/_sources.sql" import name_of %}
{% from "register/_rules.sql" import rule_name %}
-- The year's people: c_* is the code of a fused value, t_* a computed one, and s_* its source.
SELECT {{ register.year }} AS load_year, entity, resident, {{ rule_name(register) }} AS decided_by,
{% for name in register.attributes %}
{% set source %}{{ name }}_source{% endset %}
{% if name in register.coded %}
    {{ name }}_code AS c_{{ name }}, CAST(NULL AS {{ types.text }}) AS t_{{ name }}, {{ name_of(register, source) }} AS s_{{ name }},
{% else %}
    CAST(NULL AS {{ types.int }}) AS c_{{ name }}, {{ name }}_text AS t_{{ name }}, {{ source }} AS s_{{ name }},
{% endif %}
{% endfor %}
FROM {{ own("people") }}
