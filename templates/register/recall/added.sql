{% from "register/_sources.sql" import bit_of, number_of %}
-- They arrive last, in the columns of all sources.
SELECT record_no AS record_key, {{ number_of(register, "source_name") }} AS source_no, {{ bit_of(register, "source_name") }} AS source_bit,
    CAST(MOD(record_no, 1000000) AS {{ types.int }}) AS draw,
    {%+ for name in register.attributes %}c_{{ name }} AS {{ name }}_code, {% endfor +%}
{% for name in register.identifiers %}
{% set value %}i_{{ name }}{% endset %}
    CASE WHEN {{ value }} IS NOT NULL THEN {{ db.record_key(value) }} END AS {{ name }}_hash,
{% endfor %}
    {%+ for flag in register.flags %}CAST(0 AS {{ types.small }}) AS {{ flag }}, {% endfor +%}
FROM {{ own("standing") }}
