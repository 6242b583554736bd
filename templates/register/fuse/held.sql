{% from "register/fuse/_ranks.sql" import has_value, merit %}
-- The records that have {{ fusion.attributes | listed(by=" or ") }}: `rn` is a record's number, `src` its source's, and a lower `place` is better.
SELECT entity, record_key AS rn, source_no AS src, version_no, {{ merit(fusion) }} AS place{% for name in register.attributes %}, {{ name }}_code AS c_{{ name }}{% endfor +%}
FROM {{ own("owned") }} s WHERE {{ has_value(fusion) }} AND source_no IN ({% for member in fusion.members %}{{ member.number }}, {% endfor %}-1)
