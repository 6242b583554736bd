-- In {{ register.year }}, they leave their entities for none.
SELECT h.record_no, h.source_name, h.entity AS from_entity, CAST(NULL AS {{ types.big }}) AS to_entity, h.present, h.version_no, 0 AS reissued{% for name in register.attributes %}, CAST(NULL AS {{ types.int }}) AS c_{{ name }}{% endfor +%}
FROM {{ stored("history") }} h JOIN {{ own("spans") }} ON erased_no = h.record_no WHERE h.load_year = {{ register.year }} AND h.load_year >= from_year AND h.load_year < until_year
