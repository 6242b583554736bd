-- Each year's records, with their values and identifiers as their sources spelt them.
SELECT load_year, source_name, record_id, entity, since{% for name in register.attributes + register.spellings.identifiers %}, w_{{ name }} AS {{ name | quoted }}{% endfor +%}
FROM {{ stored("spelt") }} WHERE present = 1
