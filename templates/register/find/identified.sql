-- The records that hold a given identifier.
SELECT CAST(NULL AS {{ types.text }}) AS id, CAST(NULL AS {{ types.label }}) AS attribute, CAST(NULL AS {{ types.int }}) AS record_no FROM {{ db.one_row }} WHERE 1 = 0
{% for name in search.identifiers %}
{% set given %}(SELECT * FROM {{ own("asked") }} WHERE attribute = '{{ name }}'){% endset %}
UNION ALL SELECT a.id, a.attribute, s.record_no FROM {{ stored("spellings") }} s JOIN {{ given }} a ON a.val = s.i_{{ name }}
    WHERE NOT EXISTS (SELECT 1 FROM {{ stored("spellings") }} later WHERE later.record_no = s.record_no AND later.load_year > s.load_year)
{% if register.spellings.issuers(name) %}
UNION ALL SELECT a.id, a.attribute, k.record_no FROM {{ stored("keys") }} k JOIN {{ given }} a ON a.val = k.record_id WHERE k.source_name IN ({{ register.spellings.issuers(name) | listed("'", "'") }})
{% endif %}
{% endfor %}
