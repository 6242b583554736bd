{% from "register/_sources.sql" import bit_of, number_of %}
-- Those that are present, as a build has them.
SELECT record_no AS record_key, {{ number_of(register, "source_name") }} AS source_no, {{ bit_of(register, "source_name") }} AS source_bit, version_no{% for name in register.attributes %}, c_{{ name }} AS {{ name }}_code{% endfor +%}
FROM {{ own("lodged") }} WHERE present = 1
