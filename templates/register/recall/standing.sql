-- The records that were added by hand, and that stand for as long as their source says of them what it said then.
WITH filed AS (SELECT * FROM {{ own("records") }} WHERE record_key IN (SELECT record_no FROM {{ stored("added") }}))
SELECT given.* FROM {{ stored("added") }} given
LEFT JOIN {{ stored("added") }} was ON was.record_no = given.record_no AND was.said <> 'given'
LEFT JOIN filed ON filed.record_key = given.record_no
WHERE given.said = 'given' AND given.source_name IN ({{ register.members | map(attribute="name") | listed("'", "'") }}) AND CASE WHEN SIGN(COALESCE(was.record_no, 0)) <> SIGN(COALESCE(filed.record_key, 0))
{% for name in register.attributes %}
    OR COALESCE(was.c_{{ name }}, 0) <> COALESCE(filed.{{ name }}_code, 0)
{% endfor %}
{% for name in register.identifiers %}
{% set value %}was.i_{{ name }}{% endset %}
    OR was.said = 'filed' AND CASE WHEN {{ value }} IS NULL THEN 0 ELSE {{ db.record_key(value) }} END <> COALESCE(filed.{{ name }}_hash, 0)
{% endfor %}
    THEN 0 ELSE 1 END = 1
