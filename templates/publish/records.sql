-- The records of {{ source.name }}, as codes.
SELECT {{ source.year }}, i.id{% for name in source.attributes %}, {{ name }}_code{% endfor +%}
FROM {{ tmp(source.name, "ids") }} i JOIN {{ tmp(source.name, "records") }} r ON r.record_key = i.record_key
