-- Every stored version of a record, with its codes.
SELECT record_no AS record_key, version_no{% for name in register.attributes %}, c_{{ name }} AS {{ name }}_code{% endfor +%}
FROM {{ stored("versions") }}
