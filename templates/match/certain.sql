-- The near-certain pairs of the strict pass that have no rival so far.
SELECT left_record, right_record, pass_no, left_segment, right_segment, weight, agreements,
    agreements{{ pair.categories | listed(" - CASE ", "_level WHEN 1 THEN 1 ELSE 0 END", "") }} AS telling FROM {{ tmp(pair.name, "strict_pairs") }} s
WHERE weight >= (SELECT certain_weight FROM {{ tmp(pair.name, "limits") }})
{% for side in pair.exclusive %}
    AND NOT EXISTS (SELECT 1 FROM {{ tmp(pair.name, "rivalled") }} r WHERE r.side = {{ side.number }} AND r.record_key = s.{{ side.column }})
{% endfor %}
