-- The given records, with their values in one year.
SELECT r.source_name, r.record_id{% for name in attributes %}, r.{{ name | quoted }}{% endfor +%}
FROM {{ kept(view) }} r JOIN {{ given }} g ON g.source_name = r.source_name AND g.record_id = r.record_id
WHERE r.load_year = {{ year }}
