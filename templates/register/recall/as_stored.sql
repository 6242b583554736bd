-- A year that later ones build on has the records of {{ member.name }} that it was built from, but for those added by hand.
{% from "register/_spelt.sql" import as_then, identifier %}
WITH built AS (
    SELECT {{ db.record_key("k.record_id") }} AS id_key, v.*, s.by_hand{% for name in member.source.identifiers %}, {{ identifier(register, name) }} AS i_{{ name }}{% endfor +%}
    FROM {{ stored("history") }} h JOIN {{ stored("keys") }} k ON k.record_no = h.record_no
    JOIN {{ own("versions") }} v ON v.record_key = h.record_no AND v.version_no = h.version_no
    {{ as_then(stored("spellings")) | indent }} AND h.load_year = {{ register.year }} AND h.source_name = '{{ member.name }}' AND h.present = 1
)
SELECT MIN({{ message | literal }}) AS message FROM built b FULL JOIN {{ tmp(member.name, "records") }} s ON s.record_key = b.id_key
WHERE COALESCE(b.by_hand, 0) = 0
HAVING COUNT(b.id_key) > 0 AND (COUNT(b.id_key) < COUNT(*) OR COUNT(s.record_key) < COUNT(*)
{% for name in member.source.attributes %}
    OR COUNT(b.{{ name }}_code) > 0 AND MAX(ABS(COALESCE(b.{{ name }}_code, 0) - COALESCE(s.{{ name }}_code, 0))) > 0
{% endfor %}
{% for name in member.source.identifiers if not member.source.is_id(name) %}
{% set value %}b.i_{{ name }}{% endset %}
    OR COUNT(CASE WHEN b.by_hand = 0 AND CASE WHEN {{ value }} IS NULL THEN 0 ELSE {{ db.record_key(value) }} END <> COALESCE(s.{{ name }}_hash, 0) THEN 1 END) > 0
{% endfor %}
)
