{% set source = member.source %}
-- The records of {{ member.name }}, in the columns of all sources.
SELECT n.record_no AS record_key, CAST({{ member.number }} AS {{ types.small }}) AS source_no, {{ member.bit }} AS source_bit, s.draw,
    {%+ for name in register.attributes %}{% if name not in source.attributes %}CAST(NULL AS {{ types.int }}) AS {% endif %}{{ name }}_code, {% endfor %}
    {%- for name in register.identifiers %}{% if name not in source.identifiers %}CAST(NULL AS {{ types.key }}) AS {% endif %}{{ name }}_hash, {% endfor %}
    {%- for flag in register.flags %}CAST({{ flag if flag in source.flags else "NULL" }} AS {{ types.small }}) AS {{ flag }}, {% endfor +%}
FROM {{ tmp(member.name, "records") }} s JOIN {{ own("numbers", member.name) }} n ON n.id_key = s.record_key
